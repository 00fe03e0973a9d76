## Where a player is wanted: the tab's title, a notification, the home page

call-turn = Your turn
call-turn-of = Your turn, as { $names }
call-clock = The clock is running
call-debate = The table is waiting for you
call-offer = An offer for you
call-undo = Someone asks to take a move back
call-whisper = A whisper for you

## My tables

your-tables = Your tables
tables-calling = { $count ->
    [one] One table is waiting for you
   *[other] { $count } tables are waiting for you
}
tables-stale = The server is not answering: this list may be out of date.
more-tables = { $count ->
    [one] One more table
   *[other] { $count } more tables
}
a-campaign = Campaign
playing-with = With { $names }
playing-as = You play { $names }
stage-unknown = Open it to see
stage-lobby = Not started: { $taken } of { $seats } seats taken
stage-waiting = Waiting for { $names }
stage-playing = Under way
stage-paused = Paused
stage-between = Between two games
stage-over = Finished
stage-won = Finished: you won
stage-won-by = { $count ->
    [one] Finished: { $names } won
   *[other] Finished: won by { $names }
}
stage-unseated = Your link no longer holds a seat
stage-gone = No longer on this server
stage-unreadable = This server cannot open it
forget-table = Forget this table
forget-table-of = Forget this table of { $game }
forget-table-help = The game goes on, but this browser gives up its place there. To come back, keep these links, or ask the host for a new one.
forget-campaign-help = This browser may hold your only key to this campaign. Copy these links somewhere safe first: they bring you back, on any device.
forget-campaign-tick = I have kept my links, or I am leaving this campaign for good
key-of-seat = { $name }’s link
key-of-host = The host’s link
keep-table = Keep it
table-forgotten = The table of { $game } is forgotten.
restore-table = Bring it back
learn-first = Learn in 5 minutes
learn-again = Learn
open-link = Open a link
open-link-short = Join
open-link-help = Paste an invitation, or your own link to a seat that you hold in another browser.
open-link-go = Open
link-unreadable = That is not a link to a table. Copy the whole of it, and paste it again.
link-not-here = This server has no such table. The link may belong to another Tablée.

## This device's settings

comforts = Settings
comfort-on = On
comfort-off = Off
theme = Theme
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
sounds = Sounds
sounds-help = A chime when you are wanted, unless you are already playing.
notify = Notifications
notify-help = When you are wanted at any of your tables. Tablée must stay open, if only in the background.
notify-needs-https = Browsers allow them only on an https address, and this one is plain http. The tab’s title and the chime still tell you.
notify-needs-install = On an iPhone or an iPad, add Tablée to the Home Screen first, and turn them on from there.
notify-impossible = This browser has none. The tab’s title and the chime still tell you.
notify-blocked = This browser blocks them for Tablée. Allow them in its site settings, then come back here.
install = On your home screen
install-now = Install Tablée
install-by-menu = In your browser’s menu, choose “Install” or “Add to Home screen”, if it has either.
install-apple = In Safari, tap Share, then “Add to Home Screen”. The app starts with no tables: paste your links into it, under “Link”.
install-needs-https = Installing needs an https address. Your browser’s menu can still add a shortcut.

## The offline page

offline-title = The table is out of reach
offline-help = This device is offline, or the server is stopped. Your games are safe, and this page comes back by itself.
offline-retry = Try again
