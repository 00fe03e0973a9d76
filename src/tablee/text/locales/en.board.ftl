## The board that any game gets

board-choose = Choose your move
board-tap = { $what ->
    [card] Tap a card.
    [seat] Tap a player.
    [cell] Tap a square.
    [column] Tap a column.
    [row] Tap a row.
    [place] Tap a place.
   *[die] Tap a die.
}
board-tap-to = { $moves }: { $what ->
    [card] tap a card.
    [seat] tap a player.
    [cell] tap a square.
    [column] tap a column.
    [row] tap a row.
    [place] tap a place.
   *[die] tap a die.
}
board-pick = Choose: { $what }
board-less = Less
board-more = More
board-and-more = and { $count } more
board-face-down = Face down
board-empty = Empty
board-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
board-look = Look closer: { $what }
board-worth = { $name }, worth { $value }
board-out-of = { $value } of { $most }
board-cell = Row { $row }, column { $column }
board-column = Column { $column }
board-row = Row { $row }
board-die = Die showing { $value }
board-to-play = To play
board-lately = What just happened
board-how = On your turn, what you can play lights up: tap it. Your other moves are in the bar at the bottom.

## The usual names of a view’s fields. A game may give its own.

field-amount = Amount
field-board = Board
field-card = Card
field-cards = Cards
field-coins = Coins
field-count = Count
field-deck = Deck
field-dice = Dice
field-discard = Discards
field-hand = Hand
field-points = Points
field-round = Round
field-score = Score
field-seat = Player
field-turn = Turn

## A game’s own board

board-all-moves = All moves
board-failed = This game’s own board is not working, so here is the standard one. The game goes on.
board-failed-why = What went wrong
