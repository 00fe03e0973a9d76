"""How bots judge FUYEZ: the `easy` bot, and the guide of those that search."""
