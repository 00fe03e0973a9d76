"""Learning environments, for any game."""
