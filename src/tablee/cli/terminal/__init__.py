"""A game against bots, in a terminal."""
