## Hints: refusals and lines of the log

no-hints = This game has no hints.
hints-off = Hints are off at this table. The host can turn them on.
hint-no-question = You have nothing to decide just now.
hint-stale = The game moved on while the hint was being worked out.
hints-turned-on = The host turns hints on, for everyone.
hints-turned-off = The host turns hints off.

## Hints in the page

setting-hints = Hints
setting-hints-help = With hints, a player can ask what a bot would play in their place. It sees only what they see.
setting-hints-alone-help = You can ask what a bot would play in your place, as long as all the other players are bots.
hints-for-nobody = Off
hints-when-alone = When alone
hints-for-all = For everyone
hint = Hint
hint-thinking = Let me think…
hint-in-your-place = In your place:
hint-play = Play it

## Hints in a terminal

terminal-help-hint = Ask what a bot would play in your place
terminal-hint = Hint: { $move }

## Bots' levels

setting-bots = Bots for the free seats
level-random = Random
level-random-help = Any move at all. Good for a first look.
level-easy = Easy
level-easy-help = Sensible moves, without looking far ahead.
level-normal = Normal
level-normal-help = A quick look ahead before each move.
level-hard = Hard
level-hard-help = The toughest, with a moment’s thought for each move.
bot-random = Random bot
bot-easy = Easy bot
bot-normal = Normal bot
bot-hard = Hard bot
bot-level-changed = { $name } now plays { $level ->
    [random] at random
    [easy] at the easy level
    [normal] at the normal level
   *[hard] at the hard level
}.
level-change = Level
level-of = Level of { $name }
