"""Simulations and their statistics, for any game."""
