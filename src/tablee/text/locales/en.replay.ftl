## Replays

replay = Replay
replay-watch = Watch the replay
replay-watch-earlier = Earlier games
replay-again = Watch again
replay-leave = Leave
replay-back = Back to the table
replay-none = No game has been finished at this table yet.
replay-no-move = This is a replay: nothing can be played here.
replay-table-waits = It is your turn at the table.

replay-play = Play
replay-pause = Pause
replay-first = To the start
replay-previous = Previous step
replay-next = Next step
replay-last = To the end
replay-scrubber = Moment of the game
replay-step = Step { $step } of { $last }
replay-speed = Speed: { $speed }
replay-keys = Left and right arrows move by a step, or with Shift by a round. Space plays and pauses. Home and End go to either end.

replay-programme = What to watch
replay-through = Through whose eyes
replay-all = All revealed
replay-spectator = Spectator
replay-own-seat-only = In a campaign, each player sees only their own secrets.
replay-matches = This table’s games
replay-match = Game { $match }
replay-won-by = Won by { $names }
replay-secrets = Secrets
replay-no-secret = Nothing hidden.
replay-log-cut = To read what came before, go back in the game.
replay-told-to = In secret, to { $names }: “{ $told }”

replay-share = Share
replay-link = Link to this moment
replay-link-help = It opens step { $step }, as you see it. Whoever has it can also watch the table.
replay-link-campaign = It opens step { $step }, where each sees only their own secrets. Whoever has it can also watch the table.
replay-link-file = It works on this computer, while this file is open. To show a friend, send them the file.
replay-record = Record
replay-record-help = The whole game in one file, names and secrets included. The command “tablee replay” opens it.
replay-download = Download the record

no-such-step = This game’s steps go from 0 to { $last }.
step-damaged = Step { $step } is damaged, and cannot be shown.
record-withheld = A campaign’s record holds its secrets, so it stays on the server.
