## Home

home = Back to the games
home-title = Pull up a chair
home-pitch = Board games on your own machine. Send a link, play on your phones, and let bots fill the empty seats.
home-unofficial = Tablée is unofficial, and has no ties to the games’ authors or publishers. If you enjoy a game, buy the box.
players-range = { $span ->
    [0] { $most } { $most ->
        [one] player
       *[other] players
    }
   *[other] { $least } to { $most } players
}
play = Play
default-name = Host

## Lobby

lobby-seats = Around the table
lobby-settings = How we play
free-seat = Free seat
more-free-seats = and { $count } more
free-seat-of = Free the seat of { $name }
leave-seat = Leave my seat
add-bot = Add a bot
second-seat = Seat another player in a new tab
name = Name
your-name = Your name
take-seat = Take a seat
start = { $bots ->
    [0] Start the game
    [one] Start with a bot
   *[other] Start with { $bots } bots
}
start-as-we-are = { $seated ->
    [one] Start alone
   *[other] Start with just the { $seated } of us
}
waiting-for-start = You have a seat. The host will start the game.
host-decides = The host chooses these.
setting-game = Game
setting-game-help = Everyone at the table follows.
setting-players = Seats
setting-players-help = Those still free at the start can go to bots.
setting-pack = Cards
setting-pack-help = The set of cards to play with. The same rules apply.
more-options = More options
turn-clock = Turn clock
turn-clock-help = The time for each choice. At zero, a bot makes that one move for you.
clock-none = None
seconds = { $seconds } s
minutes = { $minutes } min
yes = Yes
no = No
you = You
host = Host
away = Away
spectator = Spectator
spectators = { $count ->
    [one] 1 spectator
   *[other] { $count } spectators
}

## Links

invite = Invite friends
invite-short = Invite
invite-help = They scan the code or open the link. No account, nothing to install.
invite-to-watch = Invite someone to watch
invite-to-watch-help = Spectators see all that is public, and can chat.
link = Link
qr-code = The link’s QR code
copy-link = Copy the link
send-link = Send
other-address = Try another address
save-link = Save as a file
link-copied = Copied!
link-selected = The link is selected: copy it by hand.
not-shared = For now, only this computer can reach the table. To let in phones on your home network, stop Tablée and start it again like this. The table will still be here.
not-shared-far = For friends far away, see --public-url in the hosting guide.
no-network = The computer that runs Tablée is on no network. Connect it to your Wi-Fi, then reload this page.
carry = Move to another device
carry-help = Open this on your other device. Keep it to yourself: whoever has it plays as you.

## At the table

rules = Rules
rules-of = { $game }: the rules
log = Log
chat = Chat
chat-silent = Nobody has said anything yet.
chat-write = Say something…
chat-write-to-all = Say to everyone…
chat-to = Who reads your next message
chat-to-all = Everyone
whisper-to = Whisper to { $name }
whisper-help = Only { $name } will read this.
whispered-to = You whisper to { $name }
whispered-by = { $name } whispers to you
chat-send = Send
table-menu = Table
close = Close
cancel = Back
continue = Continue
skip = Skip
your-turn = Your turn
your-move = Your move
you-watch = You are watching.
waiting-for = Waiting for { $names }.
time-left = { $seconds } seconds left
pause = Pause
resume = Resume
language = Language
pace = Animations
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-none = None
play-as = Play as { $name }
hand-over = Replace
hand-over-of = Replace { $name }
hand-over-help = The seat keeps all that it has. Its present link stops working.
hand-over-link = Send this to { $name } alone: it gives the seat.
new-link = New link
new-link-for = A new link for { $name }
new-link-help = For a lost link or a new phone. { $name } keeps the seat and all that goes with it. The present link stops working, and the table is told.
to-a-bot = With a bot
to-a-newcomer = With someone else
their-name = Their name
make-their-link = Make their link
add-seat = Add a player
add-seat-help = They get a seat of their own, and a private link to it. Someone with no phone needs only the seat.
latecomer-watching = To join in, ask the host to add you.
no-phone = A player with no phone
seat-them = Seat them
game-master-seat = The game master’s seat
play-here = Play this seat here
seat-lost = This seat is no longer yours. You are now watching.
reconnecting = Connection lost. Reconnecting…
move-on-hold = No connection. Your move will be sent as soon as it is back.
server-unreachable = The server is not answering. Check the connection, then try again.

## After a game

you-win = You win!
winners = { $count ->
    [0] Nobody wins
    [one] { $names } wins!
   *[other] { $names } share the win!
}
rematch = Rematch
another-game = Another game
host-moved-on = The host has moved on to the next game.
join-next = Join
host-chooses-next = Stay seated: if the host starts another game, you will follow.

## Campaigns

next-match = Next game
next-match-who = Who plays this time?
next-match-help = Whoever misses it keeps their seat, and can come back for a later one.
next-match-pack-help = A campaign can change to cards that fit what it has already played.
next-match-offline = { $names } { $count ->
    [one] is
   *[other] are
} not connected. The game will wait for them.
next-match-start = Start
next-match-wait = The host will start the next game, tonight or another day. Your seat is kept.
next-match-watch = The host will start the next game. To join in, ask them for a seat.
sitting-out = You are sitting this game out. Your seat is kept for the next.
online = Online
seat-for-a-bot = A bot
seat-for-a-person = A person
seat-for-a-person-help = They get a seat for the rest of the campaign, and a private link to it.
withdraw-seat-of = Take back the seat of { $name }
own-link = Your private link
own-link-help = Keep this link: it brings you back to your seat, even weeks later or on another device. Whoever has it plays as you.
own-link-prompt = Keep your link for next time.
own-link-show = Show it
own-link-later = Not now
link-lost = This link no longer gives a seat. If it was yours, ask the host for a new one.
