paper-cards = Cards
paper-contents = Terrain cards: { $terrain }. Effect cards: { $effects }. The exit, { $pawns } pawns, and a track with its marker to count the phases. The rules follow.
paper-needs = Scissors, or a blade and a ruler; glue or tape. A table of 30 cm by 80, with room for the deck. A timer, such as a phone’s, to stand for the sand.
paper-set-up = Setting up
paper-deck-title = The deck.
paper-deck = Put the exit aside, and shuffle all the other cards face down.
paper-start-title = The start.
paper-start = Each player draws until a terrain card comes, turns it as they like and stands on it. These cards lie side by side, in the middle of row 0. Shuffle any effects back in. In a race, draw lots for who begins, and take places in turn order from the outside in.
paper-exit-title = The exit.
paper-exit = The maze is 5 cards wide. The exit lies in the middle of row { $rows }, which leaves { $gap } cm free between it and the start. It is open all round, but nothing is built from it or beyond it.
paper-timer-title = The sand.
paper-timer = Set the timer to one phase, and play in turn. When an effect changes the sand, change the timer by as much. Stop it while the floor falls.
paper-example = Three players, a few turns in, seen from the side of the table. Row 0 will be the first to fall.
paper-levels = Levels
paper-levels-players = { $players ->
    [one] Alone
   *[other] { $players } players
}
paper-level = { $rows } rows · { $seconds } s
paper-sixth = a sixth: { $seconds } s
paper-levels-help = Rows to the exit, and seconds a phase. Classic is the author’s setting. If the table is too short, count the rows, and slide the maze back as it falls.
paper-sand = The turn is finished under a count. After the first phase the farthest row from the exit falls; two rows after the second, then three…
paper-next-title = The next phase.
paper-next = Shuffle fallen cards, walls and played effects into the deck, move the marker on, and start the timer. Nothing is laid where the floor has fallen.
paper-effects = Effects
paper-effect-title = Do what the card says,
paper-effect = as far as you can; it stays out until the phase ends. “Beside” is never diagonal, and whoever drew the card breaks ties.
paper-walls-title = Walls
paper-walls = are terrain cards from the deck, laid face down beside a terrain card. They never touch the exit, and cannot be crossed, turned or removed.
paper-pawns = Pawns, and the marker
paper-pawns-note = Cut along the solid lines, and fold along the dotted ones into a tent. Glue one flap over the other, to make the base.
paper-track = The track
paper-track-note = Stand the marker on the phase that you are playing. When the sand runs out, that many rows fall.
paper-falling = { $rows ->
    [one] 1 row falls
   *[other] { $rows } rows fall
}
