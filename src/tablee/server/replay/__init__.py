"""Finished matches, shown again from their snapshots."""
