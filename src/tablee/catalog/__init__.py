"""Finds what can be played on this machine: installed games, and packs on disk."""
