## Faults of the server

paused-by-fault = The server had a fault. No time was lost, and the game is paused.
table-damaged = What was saved of this table is damaged, so it cannot be opened. Whoever runs the server can bring it back from a backup.
game-missing = This table’s game, “{ $game }”, is missing from this server or no longer starts. Your match is kept, and goes on once whoever runs the server has put that right.
log-damaged = A passage of the log is damaged, and cannot be read. The game itself is whole.
trouble-store = The server cannot save just now. Nothing is lost, and play will go on by itself.
trouble-bot = A bot cannot find its move, and keeps trying. The host can give its seat to someone.
table-unshown = A fault keeps this table from being shown. The game is saved: tell whoever runs the server.

## The live socket

bad-move-frame = A move’s frame holds “type”, “id”, “move” and perhaps “version”: { $reason }
