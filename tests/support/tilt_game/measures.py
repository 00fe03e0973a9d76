"""Seat 0 is said to lead before the first move, and seat 1 before the second."""

from tablee.engine import measures


class Measures(measures.Measures):
    families = (measures.Family("charm", "Charms", at_random=True),)
    lead = "the turn"

    def look(self):
        if not self.state.strove:
            for held, charms in zip(self.held, self.state.charms, strict=True):
                held.update(("charm", charm) for charm in charms)
        return [float(self.state.waits_for(seat)) for seat in range(2)]

    def name(self, family, held):
        return self.state.setup.content[held].name
