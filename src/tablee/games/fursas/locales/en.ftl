game-title = The Fursas
game-pitch = A game master’s table for Les Chants de Loss. It rolls the die, does the sums and moves the lucky coins, and you keep to the story.
game-credits = Les Chants de Loss is a role-playing game by Axelle Bouet, Alysia Lorétan and Émilie Latieule. This table is unofficial; its words and drawings are our own.

option-die = The die
option-die-help = Open: on a 10, add a second d10; on a 1, subtract one. This is inferred: change it if your book differs.
option-die-open = Open d10
option-die-plain = Plain d10
option-exploit_step = Cost of an Exploit
option-exploit_step-help = What each Exploit adds to the Difficulty. The 5 is inferred.
option-exploit_rule = Falling short of Exploits
option-exploit_rule-help = All or nothing: the action fails with them. One by one: it succeeds at the bare Difficulty, and each full step above wins an Exploit. This is inferred.
option-exploit_rule-all = All or nothing
option-exploit_rule-each = One by one

## The shell, in this game's words

play = Run an evening
start = Begin the evening
host = GM
default-name = GM
players-range = A GM and 1 to 8 players
setting-players = Seats, with the GM’s
setting-players-help = Latecomers, and players with no phone, can be added during the evening.
waiting-for-start = You have a seat. The GM will begin the evening.
host-decides = The GM chooses these.
latecomer-watching = To join in, ask the GM to add you.
rematch = Next evening
match-over = The evening is over.
log-title = The Fursas: an evening’s log

## Pieces of sentences

some-fursas = { $count ->
    [one] 1 Fursa
   *[other] { $count } Fursas
}
the-pool = { $reserve ->
    [gm] the GM’s pool
   *[common] the common pool
}
paid-with = { $reserve ->
    [personal] their personal Fursa
   *[other] a Fursa from { the-pool }
}
the-test = { $named ->
    [0] a Test
   *[1] “{ $what }”
}
the-story = { $named ->
    [0] .
   *[1] : { $what }
}
the-verdict = { $private ->
    [1] In private,{" "}
   *[0] {""}
}{ $by ->
    [figure] { $figure }
   *[seat] { $seat }
} { $success ->
    [1] succeeds at
   *[0] fails
} { the-test }
the-exploits = { $exploits ->
    [0] {""}
   *[other] {" "}Exploits won: { $won } of { $exploits }.
}
the-sum = { $base } + { $entered ->
    [1] real die
   *[0] die
} { $die }{ $bonuses ->
    [0] {""}
   *[other] , bonuses +{ $bonuses }
}{ $penalties ->
    [0] {""}
   *[other] , penalties −{ $penalties }
}{ $boost ->
    [0] {""}
   *[other] , Fursas +{ $boost }
}

## Events

evening-begins = Evening { $evening }
scene-begins = Scene { $scene }{ $named ->
    [0] {""}
   *[1] : { $title }
}
evening-ended = The GM ends the evening.
notes-kept = The GM’s notes: { $notes }
player-arrived = { $seat } joins the table.
character-named = { $seat } plays { $name }.
player-left = { $seat } leaves the table.
test-called = { $seat } is asked for { the-test }, at Difficulty { $difficulty }.
test-called-hidden = { $seat } is asked for { the-test }, at a hidden Difficulty.
hidden-difficulty = The hidden Difficulty: { $difficulty }.
test-withdrawn = { $seat }’s Test is withdrawn.
test-rolled = { the-verdict }: { $total } against { $needed } ({ the-sum }).{ the-exploits }
test-rolled-hidden = { the-verdict }: { $total } against a hidden Difficulty ({ the-sum }).{ the-exploits }
test-settled = { the-verdict }.{ the-exploits }
roll-corrected = The GM corrects a roll by { $seat }.
fursas-staked = { $seat } stakes { $reserve ->
    [personal] their personal Fursa
   *[other] { some-fursas } from { the-pool }
}.
fursas-taken-unseen = The GM takes { $reserve ->
    [personal] their personal Fursa
   *[other] { some-fursas } from their pool
} behind the screen.
fursas-gained = { $reserve ->
    [personal] { $seat } holds a personal Fursa again.
    [gm] The GM’s pool gains { some-fursas }.
   *[common] The common pool gains { some-fursas }.
}
fursas-returned = { $reserve ->
    [personal] { $seat } takes their personal Fursa back.
   *[other] Back to { the-pool }: { some-fursas }.
}
fursas-lost = { some-fursas } { $count ->
    [one] is
   *[other] are
} lost: { $reserve ->
    [personal] { $seat } already holds one
   *[other] { the-pool } is full
}.
pool-emptied = The scene ends, and { the-pool } loses { some-fursas }.
pool-corrected = Correction: { the-pool } goes from { $before } to { $count }.
personal-corrected = Correction: { $seat } holds { $count ->
    [0] no
   *[other] a
} personal Fursa.
exploit-converted = { $seat } gives up the effect of an Exploit, for a Fursa.
exploit-countered = { $seat } cancels the effect of an Exploit by { $target_seat }, with { paid-with }.
effect-set = “{ $name }” now bears on { $on ->
    [players] every player
    [figure] { $figure }
    [figures] the GM’s figures
   *[player] { $target_seat }
} ({ kind-name }{ $points ->
    [0] {""}
   *[other] , { $sign }{ $points }
}).
effect-lifted = “{ $name }” is over.
effect-cancelled = { $seat } cancels { $kind ->
    [situation] a modifier
    [ability] a free raise
   *[named] “{ $name }”
} for one Action, with { paid-with }.
kind-name = { $kind ->
    [situation] situation modifier
    [range] range modifier
    [constant] constant ability
    [material] material ability
   *[ability] ability or special effect
}
flaw-rewarded = { $seat } plays a flaw{ the-story }
disaster-struck = A Disaster strikes { $seat }{ the-story }

## Refusals

gm-only = Only the GM can do that.
gm-stays = The GM cannot leave the table, only end the evening.
gm-never-converts = The GM never turns an Exploit into a Fursa.
players-only = That is for a player, not for the GM.
figures-are-the-gms = Only the GM’s side has figures, and rolls in private.
not-your-character = Only the GM can act for someone else.
not-your-test = That Test is someone else’s.
player-away = That player is away from the table.
already-here = That player is already at the table.
test-gone = That Test is no longer on the table.
test-not-rolled = That Test has not been rolled yet.
test-already-rolled = That Test has already been rolled.
answer-the-call = The GM has asked you for a Test. Roll it or withdraw it first.
difficulty-imposed = The GM has set the terms of this Test.
base-needed = First say how much Trait + Talent is.
too-many-fursas = A Test takes at most { $most } Fursas, personal and pool together.
no-personal-fursa = That personal Fursa has already been spent.
one-personal-fursa = Nobody holds more than one personal Fursa.
pool-short = { $held ->
    [0] There is no Fursa left in { the-pool }.
    [one] There is only 1 Fursa to be had from { the-pool }.
   *[other] There are only { $held } Fursas to be had from { the-pool }.
}
second-face-needed = A { $face } calls for a second die: enter its face too.
one-face-only = A { $face } calls for no second die.
faces-or-outcome = Give either the faces that were rolled, or whether the Test succeeded.
more-won-than-declared = More Exploits cannot succeed than were declared: { $exploits }.
won-but-failed = No Exploit succeeds when its action fails.
already-converted = An Exploit of this Test has already become a Fursa.
conversion-over = Too late: an Exploit becomes a Fursa only until your next Test.
no-exploit-left = This Test has no successful Exploit left.
effect-gone = That effect is no longer on the table.
effect-elsewhere = That effect does not bear on this Test.
cannot-cancel = A Fursa cannot cancel that: { $kind ->
    [range] it is a range modifier
    [material] that ability is material
   *[constant] that ability is constant
}.
already-cancelled = That is already cancelled for this Action.
cancel-for-whom = This bears on every player: say for which Test, or which player, it is cancelled.
modifier-of-zero = A modifier needs a value other than 0.
bad-raises = An ability gives 0 to { $most } free raises.
too-many-effects = There is room for only { $most } effects. Remove one first.
sheet-full = There is room for only { $most } saved Tests. Forget one first.
not-saved = No saved Test has that name.
bad-figure = { $name } is a whole number from { $least } to { $most }, not { $value }.

## tablee simulate

figure-dealt = Fursas dealt at the start
figure-gained-common = Gained by the common pool
figure-gained-gm = Gained by the GM’s pool
figure-gained-personal = Gained from a successful Exploit
figure-spent-tests = Spent on Tests
figure-spent-cancelling = Spent on cancelling
figure-spent-disasters = Spent on Disasters
figure-lost-cap = Lost to the cap
figure-lost-scene = Lost to a scene’s end
figure-left = Personal Fursas left at the end
figure-tests = Tests
figure-successes = Successful Tests
simulation-note =
    An evening has no winner. These figures follow from made-up habits, not from people:
    - An evening is 4 scenes of 10 Tests: two in three by a player, one in three by the GM.
    - Trait + Talent is 8, 10, 12, 14 or 16. The Difficulty is 15 half the time, else 10 or 20.
    - Everyone declares the most Exploits, up to 2, that leave a 50% chance with up to 2 Fursas,
      and stakes the fewest Fursas that give it, from the pool first.
    - Players cancel a -5 while the pool can pay, and turn an Exploit into a Fursa whenever they may.
    - Between Tests, the GM rewards a flaw 1 time in 10, sets a -5 for the scene 1 time in 20,
      and strikes with a Disaster whenever their pool holds 3.
