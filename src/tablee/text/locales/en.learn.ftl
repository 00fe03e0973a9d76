aid = Aid
aid-in-full = One-screen aid
full-rules = Full rules
lesson = Tutorial
lesson-new-tab = (in a new tab; you keep your seat)
lesson-loading = Setting the table…
lesson-next = Next
lesson-back = Back
lesson-restart = Restart
lesson-leave = Leave
lesson-where = Show me
lesson-watch = Watch…
lesson-understood = Got it
lesson-nudge = In a real game, you could! Here, follow the hand: I have something to show you.
lesson-not-yet = What enthusiasm! Let me finish, and I will tell you when to play.
lesson-is-over = The lesson stops here. Keep that move for a real game!
lesson-play = { $brief ->
    [1] Play
   *[other] Play a real game
}
lesson-return = { $brief ->
    [1] My table
   *[other] Back to my table
}
lesson-no-game = There is no such game here.
lesson-broken = This game’s tutorial cannot be played. { $problems }
