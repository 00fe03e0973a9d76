words-free = Anyone may start a Test at any time.
words-pending = Tests on the table
words-test = { $what } ({ $name })
words-unknown = not given
words-odds = It needs { $needed }: { $chance }% to succeed.
words-exploits = Exploits won: { $won } of { $exploits }.
words-tally = Tests passed: { $successes } of { $tests }. Exploits: { $exploits }. Flaws: { $flaws }. Disasters: { $disasters }.
words-faces = { $first }, then { $second }
words-from-pool = Fursas from the pool
words-pay-with = Pay with
words-pool-first = The pool, if it can
words-value = Points added, or free raises for an ability
words-won = Exploits won
words-whom = Who?
words-save = Save this Test under its name
words-roll = Roll the die
words-give-base = Give Trait + Talent
words-stake = Dare Exploits, or stake Fursas
words-this-test = More for this Test
words-real-die = Enter the face of a real die
words-succeeded = Say that it succeeded, with no die
words-failed = Say that it failed, with no die
words-test-for = Start a Test for a player
words-cancelling = Cancel something, for a Fursa
words-cancel = Cancel { $effect }{ $named ->
    [0] {" "}for the next Action
   *[1] {" "}for { $test }
}
words-counter = Cancel the effect of an Exploit: { $test }
words-lift = Take off { $effect }
words-waive = Leave { $effect } out of this Test
words-reinstate = Count { $effect } in this Test again
words-effect-on-figure = Put an effect on one figure
words-with-a-die = { $test }, with a die
words-won-or-all = Exploits won (all, if left empty)
words-forget = Forget { $test }
words-character = Name your character
words-leave = Mark a player as away
words-return = Bring a player back

## The shell's words, in this game's

words-your-turn = {""}
