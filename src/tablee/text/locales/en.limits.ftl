## Limits

bad-request = This request is not valid HTTP.
too-deep = The request’s JSON is nested more than { $most } levels deep.
head-too-large = The request’s address and headers are larger than { $most } bytes. Clearing this site’s cookies may help.
too-slow = The request took more than { $most } seconds to arrive. Try again.
too-many-requests = Too many requests are coming from your network. Try again in { $seconds } s.
too-much-chat = Too many messages are coming from your network. Send yours again in { $seconds } s.
too-many-tables = Your network has opened a lot of tables. You can open another in { $seconds } s.
too-many-guesses = There have been too many wrong tries from your network. Try again in { $seconds } s.
too-many-connections = Your network has too many connections to this server. Close the tabs that you no longer use.
table-crowded = Too many people are watching this table. Wait for someone to leave.
server-busy = The server has too many visitors just now. Try again in a moment.
server-full = This server holds as many tables as it can. Tell whoever runs it.
bots-busy = The bots have too much to think about at your network’s tables. Let a game finish, or play without bots.
wrong-origin = A page of another site may not connect to this server. Whoever runs it may need to set --public-url.
metrics-private = The metrics are private. Send the token that the server was given in TABLEE_METRICS_TOKEN.
request-held = The server asks for a short pause. Nothing is lost: the page will try again by itself.
socket-held = { $limit ->
    [table-crowded] Too many people are watching this table.
    [too-many-connections] Your network has too many pages open on this server.
    [too-many-requests] Your network is asking too much of the server.
   *[other] The server has too many visitors.
} You will be let in as soon as there is room.

## The password

password-needed = This server asks for a password to open a table.
wrong-password = That is not the password. Mind the capitals and accents.
password-title = What’s the password?
password-why = Opening a table here takes a password. Ask whoever runs this server.
password-guests = Your guests won’t need it, and this browser will remember it.
password-changed = The password has changed since you last opened a table. Ask whoever runs this server for the new one.
password-label = Password
password-show = Show it
password-go = Open the table
