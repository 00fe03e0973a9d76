words-sand = { $seconds ->
    [0] The sand is out.
    [one] 1 second of sand.
   *[other] { $seconds } seconds of sand.
}
words-safe = Rows below { $row } fall next.
words-doomed = Your row will fall.
words-here = You are on { $cell }: { $card }.
words-exit = The exit is on { $cell }, { $rows ->
    [0] in your row
    [one] 1 row up
   *[other] { $rows } rows up
}.
words-route = Your best route ends on { $cell }: { $way }.
words-no-route = No path takes you farther: draw, or turn a card.
words-around = Around you
words-runners = Players
words-cell = { $holds ->
    [exit] the exit
    [wall] a wall
   *[nothing] empty
}
words-under = { $card }, under { $name }
words-pawn = { $fate ->
    [escaped] Out.
    [fallen] Fallen.
   *[running] On { $cell }.
}
words-go-N = up
words-go-E = right
words-go-S = down
words-go-W = left
words-ask-lay = Lay your card: { $cards }.
words-do-draw = Draw a card
words-do-pass = Pass
words-do-count = Start a count on { $name }
words-do-grab = Grab { $name } and swap places (two actions)
words-do-move = Run { $way }, to { $cell }
words-do-pull = Haul { $name } to { $cell }
words-do-turn-own = Turn your own card to the { $way ->
    [left] left
   *[right] right
}
words-would-open = It would open { $sides }.
words-would-reach = Your route would then reach { $cell }.
words-joins = On your route.
words-other-places = Other places
words-turn-another = Turn another card
words-remove-one = Remove a card (two actions)

## The shell's words, in this game's

words-advice = The sand runs while you listen. Play alone or with friends, at a pace of 3 or 4: bots count you out after 7 idle seconds. The host can pause, and the moves can still be read.
