secret-deck = Next in the deck
