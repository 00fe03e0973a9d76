"""What `tablee lab` watches. Without it, a report says neither who leads nor what each dish is worth."""

from collections import Counter

from tablee.engine import measures

from .rules import Rules


class Measures(measures.Measures):
    families = (measures.Family("dish", "Dishes taken"), measures.Family("craving", "Cravings", at_random=True))
    lead = "the richest basket"
    state: Rules

    def look(self) -> list[float]:
        game = self.state
        for seat in game.seats:
            self.held[seat] = Counter(("dish", dish) for dish in game.baskets[seat])
            self.held[seat]["craving", game.cravings[seat]] = 1
        return [game.points(basket) for basket in game.baskets]

    def name(self, family: str, held: str) -> str:
        return str(self.state.setup.content[held].name.en)
