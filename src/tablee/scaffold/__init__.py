"""Writes a new game's folder, from the working game in `template`."""
