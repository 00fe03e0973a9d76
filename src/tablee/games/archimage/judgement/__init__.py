"""How the bots judge this game: the rule of thumb, and what guides the search."""
