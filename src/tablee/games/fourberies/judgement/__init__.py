"""How the bots judge Fourberies: rules of thumb for `easy`, and a guide for those that search."""
