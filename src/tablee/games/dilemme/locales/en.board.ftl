game-short-title = The Dilemma

## Pieces

stability = Stability
power = Power
coins = Coins
prestige = Prestige
crave = Crave
pool = Pool
points = Points
leader = Leader
moderator = Moderator
time = Time
house-name = House { $house }
king-name = King { $king }
motto = “{ $motto }”
place = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
a-chronicle = { $sign ->
        [positive] Positive chronicle
       *[negative] Negative chronicle
    }

## Setting up

houses-of = The great houses
tap-a-banner = Touch a banner to learn its house’s story.
ask-house = Which house is yours?
house-help = You keep it for the whole campaign.
ask-drop = Give up an open agenda
drop-help = A house keeps at most two of each sign.
ask-agenda = Pick your secret agenda
agenda-help = It says where you want the markers when the reign ends.
agendas-handed = The agendas handed to you
agendas-all = The six secret agendas
has-agenda = Has picked
agenda-aim = { $agenda ->
        [opulent] Keep the markers high.
        [opportunist] Keep the markers low.
        [moderate] Keep the markers near the middle.
        [rebel] Push the markers to either end.
        [greedy] Be rich, with two markers at the ends.
       *[extremist] Pull two markers far apart.
    }
markers = Markers
point-per-row = 1 point a row, from the lowest marker to the highest
most-coins = Most coins
open-agenda-short = { resource }, { sign }
open-agenda-named = Open agenda: { resource }, { sign }
open-agenda-held = { $name } holds its { sign } open agenda.
open-agenda-help = { $sign ->
        [positive] +3 points if it ends highest, +1 if second.
       *[negative] −3 points if it ends lowest, −1 if second lowest.
    }

## The recap and the chronicle

prologue = Prologue
epilogue = Epilogue
recap = The story so far
previous-reign = The previous reign
what-was-decided = What the council decided
legacy = What the past leaves you
where-stories-stand = Where the stories stand
enter-council = Enter the council
chronicle = Chronicle
chronicle-of = The chronicle
chapters = Chapters
reign-number = Reign { $reign }
reign-goes-on = The rest is still to be written.
lately = Lately
previously = Last: { $title }
reread = Read again
unread = Not read yet

## The card

a-dilemma = Dilemma
tale = { $kind ->
        [outcome] What came of it
        [envelope] A seal is broken
        [ending] A story ends
       *[event] Event
    }
hinted = { $sign ->
        [positive] rises
       *[negative] falls
    }
no-hint = Nobody can tell.
highest-bid-wins = The highest sealed bid wins
standing-rule = Standing rule
signed-by = Signed by { $name }, { $house }
with-momentum = ({ $bonus } from momentum)
target = { $to ->
        [each] every house
        [others] the other houses
        [leader] the Leader
        [moderator] the Moderator
        [winners] the winners
        [losers] the losers
        [passers] those who passed
        [richest] the richest
        [poorest] the poorest
        [strongest] most power
        [weakest] least power
        [foremost] most prestige
        [humblest] least prestige
       *[champions] the story’s champions
    }

## The realm

the-realm = The realm
about-the-realm = More about the tracks
reign-of = Reign { $reign } · { $realm }
last-reign-of = Last reign · { $realm }
marker-state = Row { $row }, { $up ->
        [1] rising
       *[0] falling
    }{ $momentum ->
        [1] , with momentum.
       *[0] .
    }
marker-steady = It takes no momentum this round.
row-of = Row { $row } of { $rows }.
abdicates-at-ends = Abdication at either end
zone-of = { $own ->
        [1] Your zone
       *[0] Zone
    }: { agenda }
worth-now = { $points ->
        [one] 1 point
       *[other] { $points } points
    } as it stands
time-state = { $count ->
        [0] No dilemma decided yet.
        [one] 1 dilemma decided.
       *[other] { $count } dilemmas decided.
    } { $finale ->
        [1] This reign has { $last }.
       *[0] From number { $spaces } on, a skull kills the King. He dies on number { $last } at the latest.
    }
chronicle-note = “{ $title }”, signed by { $name } { $age ->
        [0] in this reign.
        [one] in the last reign.
       *[other] { $age } reigns ago.
    }
stories = Stories
no-story = No story is under way.
for-next-reign = For the next reign

## The council

the-council = The council
is-asked = The council waits for this house.
has-passed = Passes
absent-houses = Absent:
sits-out = This house does not sit in this reign. Its chronicles stay.
whispers-unread = Unread whispers
whisper-to-house = Whisper

## Voting

ask-vote = Aye or Nay?
vote-help = Stake power on a side, or pass.
count-would-be = That would make it Aye { $aye }, Nay { $nay }.
vote-side = Vote { side }
your-stake = Your stake
amount-less = One less
amount-more = One more
pass = Pass
pass-for = { $aim ->
        [power] Pass, to gather power
       *[moderator] Pass, to become Moderator
    }
pass-help = { $aim ->
        [power] You take 1 coin, and a share of the pool’s { $pool } power.
       *[moderator] You take 1 coin, and you break ties.
    }
ask-raise = Will you add power?
power-to-add = Power to add
stay = Stay
raise = Raise
ask-tie = The Moderator decides
tie-help = Neither side leads. Which one carries the vote?
ask-leader = Who becomes Leader?
leader-help = These houses staked the same. The Leader signs the decision.
ask-choice = The choice is yours
choice-help = The card shows what each one brings.
ask-bid = What do you bid?
bid-help = Bids are sealed. Only the highest bidder pays.
seal-bid = Bid { some-coins }
you-bid = You bid { some-coins }.
confirm = { $phase ->
        [house] Take this house
        [agenda] Keep this one
        [drop] Give it up
       *[other] So be it
    }
debate = The floor is open
debate-help = Read, argue and bargain: the bots wait for you.
open-vote = { $phase ->
        [vote] Open the vote
       *[other] Let the Moderator decide
    }
still-debating = The bots are giving { $names } time to read and bargain.
meanwhile = { $phase ->
        [house] The houses take their seats.
        [drop] Open agendas are being given up.
        [agenda] Secret agendas are picked, lowest prestige first.
        [vote] Touch a house to bargain with it.
        [tie] The Moderator decides the vote.
        [leader] The Moderator picks the Leader.
        [choice] The choice is theirs.
        [bid] Bids are being sealed.
        [namer] The Moderator picks who names the next king.
        [name] The winner names the next king.
        [crown] The Moderator decides the fate of the crown.
       *[over] {""}
    }

## Deals

make-deal = Deal
promise-short = { $promise ->
        [aye] Aye { $power }+
        [nay] Nay { $power }+
        [pass] Pass
        [hold] No more
        [tie-aye] Tie: Aye
        [tie-nay] Tie: Nay
       *[favour] Favour
    }{ $open ->
        [1] ?
       *[0] {""}
    }
what-do-you-ask = What do you ask of them?
promise = { $promise ->
        [aye] Vote Aye
        [nay] Vote Nay
        [pass] Pass
        [hold] Add no more
        [tie-aye] Break a tie for Aye
        [tie-nay] Break a tie for Nay
        [favour] Pick me as Leader
       *[gift] Nothing: a gift
    }
you-pay = You pay
least-stake = They stake at least
deal-help = Deals are public. Once an offer is accepted, the coins move and the promise binds.
you-offer = You offer { $to_seat } { some-coins } { to-promise }.
you-give = You give { $to_seat } { some-coins }, with no promise in return.
offer = Make the offer
give = Give
offer-to-you = { $seat } offers you { some-coins } { to-promise }.
offer-binds = If you accept, you are bound.
more-offers = { $count ->
        [one] 1 more offer waits.
       *[other] { $count } more offers wait.
    }
accept = Accept
decline = Decline
withdraw = Withdraw
you-promised = You promised { $seat } { to-promise }.
no-deal-possible = No deal can be made just now. A deal needs a vote under way, and a coin to offer.

## The screen

your-screen = Your screen
behind-your-screen = Behind your screen
open-screen = Look behind your screen
hide-screen = Hide your screen from neighbours
secret-agenda = Secret agenda
agenda-now = As the tracks stand, it scores { $points }, before coins.
achievements = Achievements
achievement-locked = One more achievement is locked. Its key is somewhere in the story.
each-reign = each reign
agenda-lines = Agenda lines
agenda-lines-help = Each reign ticks a box for the agenda that you played. A full line pays.
boxes-ticked = { $ticks } of { $boxes } ticked

## The end of a reign

farewell-title = { $how ->
        [died] King { $king } is no more
        [closed] The reign of King { $king } closes
       *[other] King { $king } abdicates
    }
farewell = { $how ->
        [died] The bells toll across the realm. Behind their screens, the houses are already counting.
        [closed] The last matter is settled. Now it will be seen what the crown still weighs.
        [top] The realm runs so well without him that he has noticed. He leaves the crown on the council’s table.
       *[bottom] The crowd is at the gates. He leaves by the kitchens, and nobody holds him back.
    }
reckoning = The reckoning
score-agenda = Secret agenda
score-coins = Most coins
score-open-agenda = Open agendas
score-power = Most power
score-ability = Stories
score-place = Place
last-place = Last
agenda-count = { $agenda ->
        [extremist] { $count ->
                [one] 1 row
               *[other] { $count } rows
            }
       *[other] { $count ->
                [one] 1 marker
               *[other] { $count } markers
            }
    }
reign-won = { $count ->
        [one] { $names } wins the reign
       *[other] { $names } share the reign
    }
ask-namer = Who names the next king?
namer-help = These houses share the win.
ask-name = Name the next king
name-help = The chronicle will remember it.
kings-name = The king’s name
crown-him = Crown him
long-live = Long live King { $king }!
named-by = { $name } chose the name.
finale-next = The next reign will be the last.
ask-crown = Does the crown hold?
crown-help = Stability stands on its middle, so the Moderator decides.
crown-fate = { $fate ->
        [holds] The crown holds
       *[falls] The crown falls
    }
crown-count = { $fate ->
        [holds] Each house counts its prestige twice, and its crave once.
       *[falls] Each house counts its crave twice, and its prestige once.
    }
read-epilogue = Read the epilogue
previous-page = Previous page
page-of = Page { $page } of { $pages }

## Rules

rule-aim = You speak for a great house on the King’s council. Vote on the realm’s dilemmas, and steer its five resources to where your secret agenda wants them. A game is one reign, and the realm remembers.
rules-vote = A vote
rule-read-title = Read the dilemma.
rule-read = Each side hints at what it brings. The back of the card may hold more.
rule-stake-title = Vote Aye or Nay,
rule-stake = in turn from the Leader, staking at least 1 power. On later turns, add power or stay. Winners’ stakes go to the pool; losers take theirs back.
rule-pass-title = Or pass.
rule-pass = You take 1 coin, and either share the pool or become Moderator.
rule-leader-title = The Leader
rule-leader = changes when a house’s stake becomes strictly the highest. The vote ends just before the Leader’s turn would come again. The Leader, always from the winning side, signs the decision.
rule-moderator-title = The Moderator
rule-moderator = breaks every tie, and decides if all pass.
rule-deals-title = Deals.
rule-deals = During a vote, touch a house to offer it coins for a promise. Talk binds nobody, but an accepted offer does.
rules-realm = The realm
marker-up = White: rising
marker-down = Black: falling
marker-momentum = With momentum
rule-momentum = A marker that moves the way it points goes 1 row further and gains momentum; with momentum, it goes 2 further. Moved the other way, it flips and loses its momentum.
rule-stability-title = Stability
rule-stability = moves with every resource. If it reaches either end, the King abdicates.
rule-chronicles-title = Chronicles
rule-chronicles = last. In later reigns they shift their resource, give or cost their signer power, and hand out open agendas.
rule-envelopes-title = Envelopes
rule-envelopes = carry the story on. They bring new dilemmas, and sometimes a standing rule.
rule-time-title = Time.
rule-time = Each dilemma takes a space of the time track. On a red space, a card with a skull kills the King; the last one always does.
rules-score = The reckoning
rule-agenda-title = Your secret agenda
rule-agenda = scores for the markers in its zone, shown in gold on the tracks, and for having most coins.
rule-extras-title = Open agendas
rule-extras = give up to 3 points for the highest resource, or cost up to 3 for the lowest. Most power scores 2, and second most 1.
rule-honours-title = Prestige and crave
rule-honours = are earned by your place, and by how the reign ended. The winner names the next king.
rule-achievements-title = Achievements
rule-achievements = are behind your screen. They are ticked at the end of each reign.
rule-finale-title = The finale.
rule-finale = When the stories have ended, a last reign of five dilemmas decides. If stability ends above its middle, the crown holds and prestige counts double; below, it falls and crave does.

## The shell's words for a campaign

next-match = Next reign
next-match-who = Who sits on the council?
next-match-help = A house that misses a reign keeps its seat, its chronicles and its honours.
next-match-start = Begin the reign
next-match-wait = The host will open the next reign, tonight or another day. Your house is kept.
next-match-watch = The host will open the next reign. To join in, ask them for a seat.
sitting-out = Your house sits this reign out. Its seat is kept for the next.
