"""The rules of Fourberies, one topic a file. `flow` is the place to start reading."""
