## The table

scene = Scene { $scene }
game-master = Game master
pool-common = Common pool
pool-gm = GM’s pool
pool-common-holds = Common pool: { $count }
pool-gm-holds = GM’s pool: { $count }
about-pool-common = Any player may draw on it. It gains a Fursa for each Exploit that the GM fails, and for each flaw well played. It holds five, and empties when the scene ends.
about-pool-gm = Only the GM draws on it. It gains a Fursa for each Exploit that a player fails. It holds five, and empties when the scene ends.
personal-fursa = Personal Fursa
holds-personal = { $count ->
    [0] No personal Fursa.
   *[other] Holds a personal Fursa.
}
about-personal = It lasts the evening. Once it is spent, only a successful Exploit brings it back.
about-personal-gm = It lasts the evening. Once it is spent, the GM does not get it back.
latest-roll = Latest roll
latest-rolls = Latest rolls
no-roll-yet = The die is at rest. Anyone may start a Test at any time.
about-to-roll = { $names } { $count ->
    [one] is
   *[other] are
} about to roll.
you-are-about-to-roll = Weigh your chances, then roll.
scene-effects = Modifiers and abilities
cancelled = cancelled
not-at-table = Away

## A Test

a-test = Test
any-test = a Test
base = Trait + Talent
difficulty = Difficulty
hidden = Hidden
exploits = Exploits
fursas = Fursas
raises = Free raises
raises-count = Free raises: { $count }
the-die = Die
percent = { $chance }%
to-succeed = to succeed
for-every-exploit = every Exploit: { $chance }%
odds-grid = Every chance, in %
odds-grid-each = Winning every Exploit, in %
odds-hidden = only the GM knows
reach = need { $needed }
exploit-costs = { $step } harder
fursa-gives = +5 each
against = against { $needed }
against-hidden = against ?
success = Success
failure = Failure
exploits-won = Exploits: { $won }/{ $exploits }
pending-summary = Trait + Talent { $base }, Difficulty { $difficulty }. Exploits: { $exploits }. Fursas: { $count }.
two-faces = A { $first }, then a { $second }: the die is worth { $die }.
was-converted = One Exploit became a Fursa.
was-countered = Special effects cancelled: { $count }.
counter-with = Cancel the special effect of one Exploit, with:

## Your hand

your-hand = Your hand
primer = In brief
primer-boost = Each *Fursa* that you stake adds 5 to the roll.
primer-cancel = A Fursa can also *cancel* a penalty, such as darkness, for one Action.
your-tests = Your Tests
your-figures = Your figures
your-last-roll = Your last roll
no-test-yet = Write down the Tests that you often make. Each then rolls in two taps.
no-figure-yet = Write down your figures’ Tests. Only you see the list.
quick-test = Quick Test
new-test = New Test
my-character = Character
edit-figures = Edit your figures
behind-screen = In private
gm-asks = The GM asks for
withdraw = Withdraw the Test
add-modifier = Add a modifier
dare-exploits = Exploits: { $count }
stake-pool = Fursas from the pool: { $count }
stake-personal = Your personal Fursa
which-base = How much is Trait + Talent?
roll = Roll
throwing = Who rolls
throwing-table = Table’s die
throwing-faces = Real die
throwing-outcome = Tokens alone
faces = Faces
which-face = Which face came up?
which-second-face = A { $first }! Roll again: which face?
convert = Turn an Exploit into your Fursa
convert-price = You give up its special effect.
playing-for = Playing for { $name }
back-to-screen = Done
seat-is-away = Away from the table.
come-back = Back to the table
leave-table = Leave the table

## Sheets

what = What is attempted
what-optional = What is attempted (optional)
figure-optional = Figure (optional)
name-optional = Name (optional)
title-optional = Title (optional)
story-optional = What happens (optional)
character-name = The character’s name
tap-to-edit = Tap a Test to change or forget it.
save = Save
save-and-try = Save, and try it now
forget = Forget this Test
apply = Apply
terms-title = Change the Test
hide-difficulty = Hide the Difficulty
effect-counts = “{ $name }” counts

## Modifiers and abilities

kind-situation = Situation modifier
kind-range = Range modifier
kind-ability = Ability or special effect
kind-constant = Constant ability
kind-material = Material ability
short-situation = Situation
short-range = Range
short-ability = Ability
short-constant = Constant
short-material = Material
unnamed-situation = Situation
unnamed-range = Range
unnamed-ability = Free raise
about-situation = One Fursa cancels it for one Action, whatever its size.
about-range = No Fursa can cancel a range modifier.
about-ability = A Legend ability, a free raise or an Exploit’s effect. One Fursa cancels it for one Action.
about-constant = It is always at work, so no Fursa can cancel it.
about-material = It comes from a thing, so no Fursa can cancel it.
usual-situations = Darkness, Cold, Hunger, Wounded
effect-title = Modifier or ability
effect-kind = Kind
effect-points = Added to the total
effect-on = It bears on
effect-action = Put it on the table
every-player = Every player
every-figure = All the GM’s figures
this-test-only = This Test alone
bears-on = Bears on: { $bearer }
cancel-with = Cancel it for one Action, with:
cancelled-for = Cancelled for the next Action of { $names }.
waive = It does not bear on this Test
lift = Take it off the table

## The GM's screen

tool-call = Call
tool-flaw = Flaw
tool-disaster = Disaster
tool-effect = Effect
tool-scene = Scene
tool-correct = Correct
tool-more = More
call-title = Call for a Test
call-whom = From whom? Pick nobody to ask everyone.
call-modifiers = Modifiers for this Test
call-action = { $count ->
    [0] Ask everyone
    [one] Ask this player
   *[other] Ask these { $count } players
}
reward-title = Reward a flaw
reward-help = A player has played a flaw to their own cost: the common pool gains a Fursa.
reward-whom = Who played it?
disaster-title = Strike with a Disaster
disaster-help = It costs one of your Fursas, and falls on one player.
disaster-whom = Whom does it strike?
disaster-costs-personal = Your pool is empty: your personal Fursa will pay.
disaster-no-fursa = You have no Fursa left.
pay-personally = Pay with my personal Fursa
scene-title = New scene
scene-help = Both pools empty, and pending Tests are withdrawn. A whole fight is one scene.
scene-action = Start the scene
keep-effects = Keep the modifiers and abilities
correct-title = Correct a slip
correct-help = Each correction goes into the log.
correct-count = Correct the count
correct-roll = Correct this roll
correct-a-roll = Correct a roll
keep-the-die = Correct, and keep the die
who-holds-personal = Who holds a personal Fursa
notes = Notes
notes-help = Only you see them. They are kept from one evening to the next.
add-player = Add a player
play-for = Play for them
play-for-whom = Play for someone who has no phone
end-evening = End the evening
end-evening-help = Characters, saved Tests, your figures and your notes are kept. Next evening, everyone starts with a personal Fursa.

## Evenings

evenings = Evenings and logs
tonight = This evening.
evening-summary = Scenes: { $scenes }. Tests: { $tests }. With { $names }.
read-log = Read
export-log = Save as Markdown
with-secrets = Include my secrets in saved logs
evening-over = Evening { $evening } is over
tally-tests = Tests passed
tally-exploits = Exploits
tally-flaws = Flaws
tally-disasters = Disasters
flow-gained = Fursas gained
flow-spent = Fursas spent
flow-lost = Fursas lost
who-comes-next = Who is here for the next evening?
campaign-kept = This table keeps your characters and never expires. Come back to this page for the next evening.

## Rules

rules-test = A Test
rules-test-text = Add Trait + Talent, the die, the modifiers, and 5 for each Fursa and each free raise. Reach the Difficulty to succeed; 15 is average.
rules-exploits = Exploits
rules-exploits-text = Before rolling, dare up to five. Each makes the Test harder, and wins a special effect if it succeeds. Each that fails hands a Fursa to the other side.
rules-reserves = Three reserves
rules-reserves-text = Everyone starts the evening with one personal Fursa, in gold. The players share a pool of copper ones, and the GM has a pool of iron ones. A pool holds five: any more are lost.
rules-gaining = Gaining Fursas
rules-gaining-text = Play a flaw to your own cost, and the GM adds one to the common pool. If you have no personal Fursa, give up the effect of a successful Exploit to get it back. The GM never can.
rules-spending = Pushing your luck
rules-spending-text = Stake up to five Fursas on a Test, for +5 each. They leave their reserve at once, first come first served, and go back if you withdraw the Test.
rules-cancelling = Cancelling
rules-cancelling-text = One Fursa cancels, for one Action, a situation modifier, a free raise, a Legend ability or an Exploit’s effect: tap it on the table. Range, and constant or material abilities, cannot be cancelled.
rules-disasters = Disasters
rules-disasters-text = At any time, the GM may spend a Fursa to bring a Disaster down on one player.
rules-scenes = Scenes and evenings
rules-scenes-text = A new scene empties both pools. A new evening gives everyone their personal Fursa again. There are no turns, and nobody wins.
rules-table = At this table
rules-table-text = Tap a saved Test, then Roll (or press R). Under the Test, choose a real die, or the tokens alone. The GM can hide a Difficulty, roll in private, correct any slip, and play for anyone.
rules-inferred = What is inferred
rules-inferred-text = Three things are our reading: the die is an open d10 (a 10 adds a second die, a 1 subtracts one), an Exploit adds 5 to the Difficulty, and falling short fails the whole action. Before any evening, the GM can change each under “More options”.
