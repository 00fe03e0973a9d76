## Cards

shape-straight = straight
shape-bend = bend
shape-junction = T-junction
shape-crossing = crossing
shape-dead-end = dead end
side-N = up
side-E = right
side-S = down
side-W = left
card-open = { $shape }, open { $sides }

## Lobby

measures = { $rows } rows to the exit, { $seconds } s a phase.
measures-endless = { $seconds } s a phase.
team = Team { $team }
team-of = { $name } plays in
seat-number = Seat { $number }

## Board

maze = The maze
runners = Players, in turn order
mute = Mute the sound
doomed = Falls next
deck-holds = Deck: { $cards }
effects-out = Effects out until the phase ends
effects-listed = Out until the phase ends: { $effects }.
actions-left = Actions: { $actions }
getting-ready = Choosing…
plays-first-short = Plays first
is-ready = Ready
on-row = Row { $row }
fate-running = Left inside
fate-escaped = Out!
fate-fallen = Fallen
stands-here = { $name } stands here.
card-tells = For { $name }: “{ $text }”
count-on-you = Play, quick!
count-on = Hurry, { $name }!
will-fall = { $rows ->
    [one] 1 row will fall
   *[other] { $rows } rows will fall
}
rows-to-go = { $rows ->
    [0] Nearly out
    [one] 1 row left
   *[other] { $rows } rows left
}
ask-act = { $actions ->
    [one] One action left
   *[other] { $actions } actions
}
about-doomed = This row falls when the sand runs out.
about-safe = This row outlasts the present phase.
about-exit-title = The exit
about-exit = It is open on all sides, and has room for everyone.
about-wall-title = A wall
about-wall = It cannot be crossed, turned or removed. It goes when the phase ends.
about-sand-title = The sand
about-sand = When it runs out, the turn is finished and the cracked rows fall. One more falls at each phase.
about-deck-title = The deck
about-deck = When its last card is played, the farthest row falls at once to refill it.

lit-above = More above
lit-below = More below
target-move = Move to { $cell }
target-lay = Lay the card on { $cell }
target-turn = Turn the card to fit { $cell }
target-left = Turn { $cell } to the left
target-right = Turn { $cell } to the right
target-grab = Grab the pawn on { $cell }
target-remove = Remove { $cell }
target-wall = Raise the wall on { $cell }
target-sink = Sink { $cell }
target-rope = Haul { $name }
target-pull = Haul the pawn to { $cell }

## Dock

ask-stand = Turn your first card
hint-stand-first = You will flee upward. You play first, as soon as all are ready.
hint-stand = You will flee upward. The sand starts when all are ready.
hint-act = Tap an arrow to run, or draw to build the way.
hint-stuck = No way to run yet: draw, or turn a card.
hint-doomed = Your row is about to fall: get past the dashes!
ask-card = Card { $cell }
hint-card = Turn it, remove it or grab its pawn.
ask-left = Turn which card left?
hint-left = Any card, even under a pawn.
ask-right = Turn which card right?
hint-right = Any card, even under a pawn.
ask-grab = Grab whom?
hint-grab = You swap places. It takes two actions.
ask-remove = Remove which card?
hint-remove = It goes back into the deck, for two actions.
ask-lay = Lay your card
hint-lay = Choose its way, then a lit cell.
hint-of-effect = { $effect }! { $hint }
ask-wall = Where does the wall rise?
hint-wall = Tap a lit cell.
ask-sink = Which card sinks?
hint-sink = Tap a lit card.
ask-rope = Haul which pawn?
hint-rope = Tap a lit pawn.
ask-pull = Haul it where?
hint-pull = Tap an arrow.
ask-leap = The floor gives way!
hint-leap = You have one free move.
you-escaped = You are out, but may still start a count.
you-fallen = You fell, but may still start a count.
do-stand = Ready!
do-count = Count! 5, 4…
do-leap = Leap!
do-draw = Draw
do-left = Turn left
do-right = Turn right
do-left-in-full = Turn left
do-right-in-full = Turn right
do-grab = Grab
do-remove = Remove
do-pass = Pass

## The end

end-team = Team { $team } wins!
own-pace = pace { $pace }
pace-suits = Pace { $pace } suits this table. Another go?
pace-more = This table took more time than pace { $pace } allows for. Pace { $suggested } would give it the sand that it needs.
pace-less = This table played faster than pace { $pace } expects. Pace { $suggested } would give it less sand to spare.
rematch-at = Again, at pace { $pace }
records = Records
records-help = On this server, with as many players and as much sand.
this-escape = this game
phases = { $phases ->
    [one] { $phases } phase
   *[other] { $phases } phases
}
end-endless = { $phases ->
    [0] The first collapse took everyone.
    [one] One phase survived!
   *[other] { $phases } phases survived!
}
## Rules

rule-aim = Reach the exit, at the top, by a maze that you lay as you go. The sand never waits, and each time that it runs out, more of the floor falls behind you.
rules-turn = Your turn: two actions
rule-draw-title = Draw.
rule-draw = Lay a terrain card at once, any way round. It must continue a path and agree with the cards that it touches; if it cannot, it goes under the deck. An effect happens at once.
rule-move-title = Move.
rule-move = One card, along a path that is open on both sides. A card holds one pawn.
rule-rotate-title = Turn a card.
rule-rotate = Any terrain card, by a quarter, even under a pawn. That is how you leave a dead end.
rule-grab-title = Grab (two actions).
rule-grab = Swap places with a pawn on a card joined to yours.
rule-remove-title = Remove (two actions).
rule-remove = A card with no pawn goes back into the deck.
rule-pass-title = Pass.
rule-pass = Your turn ends.
rule-count-title = The count.
rule-count = If you do nothing for 5 seconds, any other player may count down from 5. Act, or lose your turn at zero.
rules-collapse = The collapse
rule-sand-title = The sand runs out.
rule-sand = The turn is finished under a count. Then the farthest row falls; two rows the next time, then three… Cracks show which.
rule-leap-title = One last leap.
rule-leap = A pawn on a falling row gets one free move to a card that stays. With none, it falls.
rule-deck-title = The deck runs out.
rule-deck = The farthest row falls at once, and becomes the deck.
rules-modes = Four ways to play
rule-race-title = Race.
rule-race = The first pawn on the exit wins. From three players, lots decide who begins; the later you play, the nearer the middle you start.
rule-teams-title = Teams.
rule-teams = The first team with all its pawns out wins.
rule-coop-title = Together.
rule-coop = You win only if everyone gets out.
rule-endless-title = No way out.
rule-endless = There is no exit. Survive as many phases as you can.
rules-effects = The effects of Tablée’s own cards
rule-wall-title = Wall.
rule-wall = Two walls rise as near the exit as they can, until the phase ends.
rule-tremor-title = Tremor.
rule-tremor = The sand loses a sixth of a phase.
rule-stumble-title = Stumble.
rule-stumble = Your turn ends, and your next has one action.
rule-whirl-title = Whirl.
rule-whirl = The cards beside your pawn turn a quarter clockwise.
rule-crevasse-title = Crevasse.
rule-crevasse = The free card nearest the exit goes back into the deck.
rule-reprieve-title = Reprieve.
rule-reprieve = The sand gains a sixth of a phase, unless it has run out.
rule-sprint-title = Sprint.
rule-sprint = Two more actions this turn.
rule-torch-title = Torch.
rule-torch = Take two terrain cards: lay one, and the other goes under the deck.
rule-rope-title = Rope.
rule-rope = Move any one pawn one card along a path.
rules-keys = With a keyboard
rule-keys = Arrows move your pawn. D draws; then L and R turn the card, arrows choose a cell and Enter lays it. L and R also turn the card under you, or the one that you frame with Shift and the arrows; X removes that card and G grabs its pawn. Escape drops the frame. P passes, C counts and M mutes.
