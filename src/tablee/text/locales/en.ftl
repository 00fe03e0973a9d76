## The engine's refusals

unknown-game = There is no game { $game }. Installed games: { $known }.
game-broken = The game { $game }, from the package { $package }, cannot be used: { $reason }
game-claimed-twice = The game { $game } cannot be used: several packages claim this id ({ $packages }). Keep only one installed.
game-displaced = The package { $package } is ignored: its game’s id, { $game }, is that of one of Tablée’s own. Give it another.
bad-players = { $game } is for { $least } to { $most } players, not { $value }.
bad-options = Options are given as names and values, not as { $value }.
unknown-option = { $game } has no option { $option }. { $known ->
    [none] It has no options.
   *[other] Its options: { $known }.
}
bad-option = The option { $option } cannot be { $value }. Expected: { $expected }.
bad-seed = A seed is a whole number of at most 100 digits, not { $value }.
bad-seat = There is no seat { $value }: seats run from 0 to { $last }.
bad-seconds = Time passes by a number of seconds, zero or more, not by { $value }.
unknown-bot = There is no bot { $level }. Levels: { $known }.
bad-move = A move is an object with a “type”, not { $value }.
unknown-move = This game has no move { $type }. Its moves: { $known }.
unknown-argument = The move { $type } takes no { $argument }.
missing-argument = The move { $type } needs “{ $argument }”. Expected: { $expected }.
bad-argument = In the move { $type }, “{ $argument }” cannot be { $value }. Expected: { $expected }.
not-your-turn = It is not your turn.
move-not-allowed = That move is not allowed now.
match-over = The game is over.
no-campaign = { $game } has no campaigns.
campaign-over = The campaign is over.
bad-seats = Those present are a list of different seat numbers, not { $value }.
seat-skipped = A newcomer takes the next unused seat, which is { $next }.
too-few-present = At least { $least } must be present, not { $present }.
game-master-absent = The game master, in seat 0, must be present.
match-open = A match has been started and not finished. A campaign changes its pack between two matches.
not-the-open-match = This is not the match that the campaign started last.
figure-seconds = Length, in seconds of play
no-record = This match was not played from its start, so it has no record.
bad-record = This is not a record of a match: { $reason }.
record-format = This record is in format { $value }, and this version of Tablée reads format { $known }.
record-input-refused = The record no longer plays out: input { $number } is refused. { $reason } (Rules version { $recorded } then, { $current } now.)
record-differs = The record no longer plays out: it leads to another position. (Rules version { $recorded } then, { $current } now.)

## The server's refusals

bad-json = The request’s body is not a JSON object sent as application/json.
bad-field = { $problem ->
    [missing] The field “{ $field }” is missing.
    [unknown] There is no field “{ $field }”.
   *[value] The field “{ $field }” is not valid: { $reason }.
}
too-large = The request is larger than { $most } bytes.
no-such-route = There is nothing at this address.
wrong-method = This address does not take that method.
no-such-table = This table does not exist. Check that the link is complete.
unknown-pack = This server offers no pack { $pack } for this game. { $known ->
    [none] It offers only the game’s own.
   *[other] Its packs: { $known }.
}
table-too-new = This table was saved by a newer Tablée. Update the server to open it.
unknown-language = There is no translation { $language }.
token-needed = This needs a token, sent as “Authorization: Bearer TOKEN”.
bad-token = This link no longer gives you a place at this table.
host-only = Only the host can do that.
seat-only = Only a seated player can do that.
not-your-seat = That seat is not yours.
name-or-bot = Give either a name or a bot level.
name-empty = A name needs at least one visible character.
name-too-long = A name can have at most { $most } characters.
text-unprintable = This text holds a control character, which cannot be shown.
chat-empty = The message is empty.
chat-too-long = A message can have at most { $most } characters.
no-whispers = { $game } has no whispers.
whisper-to-self = A whisper goes to another seat than your own.
whisper-to-bot = { $name } is a bot, and reads no whispers.
bot-has-no-link = { $name } is a bot, and has no link.
between-matches = A seat can be added once this match is over.
ask-the-host = The game has started. Ask the host to add a seat for you, and to send you its link.
game-master-is-no-bot = A bot cannot take the game master’s seat.
campaign-table = This table keeps a campaign, so it stays with its game. Open a new table for another.
no-turn-clock = { $game } has no turn clock.
no-chronicle = { $game } keeps no chronicle.
no-such-match = This table has no such match to show.
table-full = Every seat is taken. You can still watch.
seat-empty = Nobody sits there.
already-started = The game has already started.
not-started = The game has not started yet.
not-over = The game is not over yet.
too-few-players = This game needs at least { $least } players, and { $seated } { $seated ->
    [one] is
   *[other] are
} seated. Invite a friend or add a bot.
too-many-seated = { $seated } are seated, and there would be only { $players } seats. Free a seat first.
table-paused = The host has paused the game.
stale-move = Too late: the game has moved on since you chose, so this move was not played.
future-version = This table has not reached version { $version }.
store-unavailable = The server could not save. Try again: nothing will be played twice.
server-error = Something went wrong on the server. Your game is as it was before this request.
bad-hello = The first frame must be a hello, as the API’s manual describes.

## What the table adds to a game's log

seat-handed-over = { $name } takes over from { $former }.
seat-added = { $name } joins the campaign.
seat-withdrawn = { $name } will not join after all.
link-reissued = The host has made a new link for { $name }. The former one no longer works.
host-link-reissued = The host has been given a new link from the server. The former one no longer works.
pack-adopted = From this match on, the campaign uses a different pack.
pack-kept = The server’s version of the pack does not fit this campaign, which keeps its own.
clock-ran-out = { $seat } ran out of time, so a bot made the move.
paused = The game is paused.
paused-by-restart = The server restarted. No time was lost, and the game is paused.
log-title = Match { $match }
resumed = The game goes on.
