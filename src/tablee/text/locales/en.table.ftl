## Undo

no-undo = In this game, a move cannot be taken back.
undo-nothing = You have no move to take back.
undo-revealed = Too late to take your last move back: something has been revealed since.
undo-secret-choice = Someone has made a secret choice since your last move, so it stands.
undo-pending = A request to take a move back is waiting for its answer.
undo-stale = That is no longer your last move.
undo-closed = That request is no longer open.
undo-not-asked = Only those who play this game have a say.
undo-asked = { $seat } asks to take a move back.
undo-refused = { $seat } says no: the move stands.
undo-withdrawn = { $seat } lets the move stand after all.
undo-lapsed = The game has moved on, so the request from { $seat } lapses.
move-taken-back = { $since ->
    [0] { $seat } takes a move back.
    [one] { $seat } takes a move back, and the one that followed goes with it.
   *[other] { $seat } takes a move back, and the { $since } that followed go with it.
}
undo = Undo
undo-move-of = Undo { $name }’s move
undo-title = Take a move back?
undo-since = { $since ->
    [one] The move that followed would be taken back too.
   *[other] The { $since } moves that followed would be taken back too.
}
undo-safe = Nothing has been revealed since.
undo-answering = Answering for { $names }.
undo-agree = Allow it
undo-refuse = Refuse
undo-withdraw = Never mind
undo-waiting = { $seat } asks to take a move back. Waiting for { $names }.
undo-waiting-mine = Waiting for { $names } to allow your undo.
undone = Taken back:

## One device

device-add = Add a player on this device
device-add-help = Pass and play: you take turns with this device.
device-here = On this device
device-name = Player { $number }
device-name-of = Name of player { $number }
device-join = Pass and play with { $name }
device-leave = { $name } plays on another device
device-take = Hand the device to { $name }
device-turn-of = Hand the device to { $name }, whose turn it is
device-held = { $name } has the device
device-hide = Hide
device-hide-help = Hide my secrets and put the device down
device-bots-wait = The bots wait while you talk.
device-bots-go = Let them play
curtain-pass = Pass to
curtain-help = Everyone else, look away.
curtain-lift = I am { $name }
curtain-board = Show the table
curtain-since = Since your last look
for-your-eyes = For your eyes only

## A shared screen

no-shared-screen = This game has no shared screen.
no-such-code = This code is wrong, or more than ten minutes old. Ask the table for a new one, under “Show on a TV”.
screen = Show on a TV
screen-pitch = A television shows the board large, while phones keep the secrets.
screen-help = Open this link on the big screen. It shows only what everyone may see.
screen-type = Or type this in the television’s browser, within ten minutes:
screen-here = Open it on this computer
screen-join = Scan to join
screen-waiting = The host will start the game.
screen-turn = { $count ->
    [one] { $names } to play
   *[other] Waiting for { $names }
}
screen-debate = The table is talking it over
screen-over = The game is over
