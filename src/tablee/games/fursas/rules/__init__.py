"""The rules of the Fursas, a topic a file. mypyc compiles this folder."""
