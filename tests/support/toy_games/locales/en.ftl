game-title = Guess
game-pitch = Guess the next player’s secret number.
game-credits = A toy for Tablée’s tests.

option-highest = Highest number
option-highest-help = Numbers run from 1 to this.
option-order = Order of play
option-order-help = Whether players guess one by one or all at once.
option-order-turns = In turns
option-order-together = Together
option-cooperative = Cooperative
option-cooperative-help = One right guess wins for everyone.

move-guess = Guess
move-pass = Pass
move-knock = Knock

your-number = Your number is { $number }.
has-played = { $seat } has played.
number-shown = { $seat } had { $number }.
chapter-begins = A new chapter
wrote = { $seat } writes: { $text }
bell = The bell rings.

too-high = No number is above { $highest }.
motion-lost = The motion { $motion } was passed, and this pack lacks it.

move-vote = Vote
move-thank = Thank
move-give = Give to
