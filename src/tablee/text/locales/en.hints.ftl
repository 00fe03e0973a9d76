## Hints: refusals and lines of the log

no-hints = This game has no hints.
hints-off = Hints are off at this table. The host can turn them on.
hint-no-question = You have nothing to decide just now.
hint-stale = The game moved on while the hint was being worked out.
hints-turned-on = The host turns hints on, for everyone.
hints-turned-off = The host turns hints off.
