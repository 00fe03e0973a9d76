## Any game in words

words-and = { $first } and { $last }
words-about = { $what }: { $text }
words-you = { $name } (you)
words-none = none
words-semicolon = {"; "}
words-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
words-position = The position
words-seats = The players
words-your-turn = Your turn.
words-debate = The bots wait while you read and talk.
words-let-bots-go = Let the bots go on
words-range = { $label }, from { $least } to { $most }
words-pick-some = { $least ->
    [one] Pick at least one.
   *[other] Pick { $least }.
}

## In the page

words-title = Play in words
words-go-to-moves = Go to your moves
words-close = Back to the board
words-moves = Your moves
words-lately = Since your last move
words-nothing-new = Nothing yet.
words-whole-log = The whole log
words-say-position = Say where things stand
words-confirm = Confirm
words-skip-story = Skip to the present
words-story-waits = The story waits for you to continue.
words-earlier = { $count ->
    [one] One earlier event is only in the log.
   *[other] { $count } earlier events are only in the log.
}
words-may-answer = You may answer: { $choice }.
words-news = Announcements
words-undone = Taken back: { $text }
words-keys-title = Keys
words-keys = W opens and closes these words. M goes to your moves, and 1 to 9 to one of them; Enter plays it. S says where things stand. H asks for a hint, where the table allows it. For the host, P pauses and resumes. With a screen reader, these keys need its focus mode; headings lead everywhere without them.

## In a terminal

terminal-player = Player
terminal-welcome = You are { $name }, against { $bots }. Type a number and Enter; ? gives help.
terminal-unsaved = This campaign lasts until you leave: it is not saved.
terminal-more = Enter to read on
terminal-back = Back
terminal-help-number = Play that choice. An amount may follow it, as in: 3 12
terminal-help-board = Show the whole board, with every detail
terminal-help-log = Show the whole log, with the small events
terminal-help-rules = Show the rules in brief
terminal-help-help = Show this help
terminal-help-quit = Leave the game, as Ctrl+C does
terminal-help-blank = When you are asked for a value, Enter takes the one in brackets, and < goes back.
terminal-no-such-choice = Type a number from 1 to { $most }, or ? for help.
terminal-no-amount = That choice takes nothing after its number.
terminal-bad-number = Type a whole number from { $least } to { $most }, or < to go back.
terminal-bad-text = Type { $least } to { $most } characters, or < to go back.
terminal-bad-picks = Type { $least ->
    [one] a number
   *[other] { $least } different numbers
} from the list, or < to go back.
terminal-leave = Stop here
terminal-left = You leave the table. To be dealt the same again: --seed { $seed }
terminal-recorded = The record is in { $file }. Watch it with: tablee replay { $file }
terminal-real-time = { $game } is played against the clock, which a terminal cannot keep. Start “tablee serve” and play it in the page, where the key W puts it in words.
terminal-game-master = { $game } is a table for a game master and their players, whom no bot can replace. Start “tablee serve” and play it in the page, where the key W puts it in words.
terminal-bad-language = --language takes en or fr, not { $value }.
terminal-bad-name = --name takes 1 to { $most } visible characters.
terminal-bots-miscounted = --bots names { $named } bots, and there are { $bots } other seats. Name one for each, or one for all.
terminal-no-record = A record of { $game } would give away its secrets, so players get none. Leave out --record.
terminal-record-exists = { $file } already exists. Give --record a new file.
terminal-cannot-write = Cannot write { $file }: { $reason }.
terminal-pick-some = { $label }: type { $least } numbers
terminal-go-on = Do you go on?
terminal-campaign-over = The campaign is over.
