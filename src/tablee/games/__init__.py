"""The games that ship with Tablée. Each is found through its entry point."""
