game-title = FUYEZ
game-pitch = Lay a maze toward the exit, card by card and against the clock, while the floor behind you falls ever faster. Alone, as rivals or all together: run!
game-credits = After a print-and-play prototype that its author shared on the Tric Trac forum. This version is unofficial; its cards, effects and drawings are our own.

## Options

option-mode = Mode
option-mode-help = First one out; first team out; everyone out together; or no exit, and a record to beat.
option-mode-race = Race
option-mode-teams = Teams
option-mode-coop = Together
option-mode-endless = No way out
option-teams = Teams
option-teams-help = Each seat’s team. By default there are two, and they alternate.
option-level = Level
option-level-help = Classic is the author’s setting; the others make an escape of about ten minutes.
option-level-classic = Classic
option-level-easy = Easy
option-level-normal = Normal
option-level-hard = Hard
option-pace = Pace
option-pace-help = Multiplies the sand. At 1.5, you have half as much time again: a good first game.
option-distance = Rows to the exit
option-distance-help = From 4 to 60. Left empty, the level decides.
option-phase_seconds = Seconds a phase
option-phase_seconds-help = From 20 to 600. Left empty, the level decides.
option-placement = Laying a card
option-placement-help = Strict: it must agree with every card that it touches. Loose: it need only continue one path.
option-placement-strict = Strict
option-placement-loose = Loose
teams-miscounted = The option “teams” must give one team for each seat: it lists { $listed } for { $players }.
teams-need-two = A team game needs at least two teams, so at least two players.

## Simulations

figure-phases = Phase reached
figure-saved = Pawns that escaped
simulation-note = Bots take a person’s time: 3 s an action, 5 s to draw and lay, 1 s between turns. People who are faster or slower will get other figures.

## Refusals

not-your-card = That is not the card that you hold.
no-refuge = Your free move must follow a path to a free card that stays.
not-offered = The effect cannot do that. Choose among the lit cells.
count-runs = A count is already running.
count-before-start = Nobody can be counted out before the sand starts.
count-on-yourself = You cannot count yourself out.
count-too-soon = A player has 5 seconds before anyone may count.
needs-two-actions = That takes two actions, and you have one left.
out-of-reach = You can only grab a pawn on a card next to yours, joined to it by a path.
one-card-at-a-time = A pawn moves to a card next to its own.
no-path = No path leads there: it must be open on both cards.
card-occupied = A pawn stands on that card.
not-terrain = There is no terrain card there. Walls and the exit stay as they are.
no-ground = Nothing can be laid where the floor has fallen, nor beyond the exit.
cell-taken = That cell is not empty.
continues-nothing = A card must continue an open path of a terrain card.
paths-disagree = The card must agree with every terrain card that it touches.
other-question = { $stage ->
    [stand] First choose how your card lies.
    [lay] First lay the card that you drew.
    [pick] First choose a cell for the effect.
    [pull] First move a pawn for the effect.
    [leap] The floor is falling: make your free move.
   *[act] That is not one of a turn’s actions.
}
## Events

plays-first = { $seat } is drawn to play first, and starts farthest from the exit.
first-card = { $seat } starts on: { $card }.
stood = { $seat } is ready.
phase-begins = Phase { $phase }
drew-terrain = { $seat } draws: { $card }.
drew-effect = { $seat } draws: { $card }!
laid = { $seat } lays a card on { $cell }: { $card }.
fits-nowhere = The card fits nowhere, and goes under the deck: { $card }.
put-under = A card goes under the deck: { $card }.
moved = { $seat } runs to { $cell }.
pulled = { $seat } is hauled to { $cell }.
leapt = { $seat } leaps to { $cell }, just in time!
grabbed = { $seat } grabs { $other_seat }, and they swap places.
removed = { $seat } removes the card on { $cell }.
passed = { $seat } passes.
stopped = { $seat } ends the turn there.
sank = The card on { $cell } sinks, and goes back into the deck.
wall-rose = A wall rises on { $cell }.
count-started = { $seat } starts a count on { $other_seat }.
counted-out = Zero! { $seat } loses the rest of the turn.
sand-out = The sand is out! The floor falls when { $seat } has played.
deck-out = The deck is empty: the farthest row gives way!
fell = { $seat } falls into the abyss!
escaped = { $seat } reaches the exit!
race-won = { $seat } is out first, and wins.
team-won = { $seat } and team are all out, and win.
all-lost = The abyss wins.
rotated = { $seat } turns { $cell } to the { $way ->
    [left] left
   *[right] right
}.
rows-fell = { $rows ->
    [one] A row falls!
   *[other] { $rows } rows fall!
}
all-saved = { $players ->
    [one] Out alive!
   *[other] Everyone is out alive!
}
some-saved = { $saved ->
    [0] Nobody got out.
   *[other] Only { $saved } of { $players } got out.
}
endless-over = The last pawn has fallen. Phases survived: { $phases }.
