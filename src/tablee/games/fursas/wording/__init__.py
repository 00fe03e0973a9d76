"""The parts that `words.py` puts together."""
