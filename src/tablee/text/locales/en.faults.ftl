## Faults of the server

paused-by-fault = The server had a fault. No time was lost, and the game is paused.
table-damaged = What was saved of this table is damaged, so it cannot be opened. Whoever runs the server can bring it back from a backup.

## The live socket

bad-move-frame = A move’s frame holds “type”, “id”, “move” and perhaps “version”: { $reason }
