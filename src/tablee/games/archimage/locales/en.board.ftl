## The table

deal-of = Deal { $deal }/{ $deals }
round-of = Round { $round }/{ $rounds }
the-opening = Opening
last-deal = Last deal
previous-deal = Previous deal
pot = Pot
pot-count = { $count } pots
stock = Stock: { card-count }
ranks = Ranks
dealer = Dealer
has-bet = Bet { $amount }
ahead = Ahead
wins = Wins
is-ahead = { $names } { $count ->
    [one] is ahead
   *[other] are level
} with { $hand }
beats = { $own } · better than { $other }
beats-on-kinds = { $own }, stronger ones than { $name } has
beats-nothing = { $own } · the only combination in play
leads-match = { $names } { $count ->
    [one] leads
   *[other] lead
} the match
leads-by = { chips }, which is { $margin } ahead
collects = { $name } collects
nobody-ahead = No combination yet
favourite = Best chance: { $name }, { $chance }
what-counts = It takes 3 alike, or 4 different of one family
nothing-yet = Nothing yet
hopes-for = One card from { $hand }
chance-to-win = Chance to win
status-folded = Folded
status-sat-out = Sits this deal out
status-broke = No chips left

## What a hand is made of

many-crown = crowns
many-sign = signs
many-tower = towers
many-gate = gates
many-flower = flowers
many-sword = swords
many-lance = lances
many-horse = horses
many-ship = ships
many-dagger = daggers
many-illusion = different wonders
many-ost = different weapons
many-winds = winds
many-elements = elements
made-1 = 5 { $main } + both eggs
made-2 = 5 { $main } + an egg + a crown
made-3 = 5 { $main } + an egg
made-4 = 5 { $main }, with no egg, + a crown
made-5 = All 4 { $main }
made-6 = 3 { $ally } + 4 { $main }
made-7 = 5 { $main } of one colour
made-8 = 5 { $main } + a crown
made-9 = 5 { $main }
made-10 = 3 { $ally } + 3 { $main }
made-11 = 4 { $ally } + 3 { $main }
made-12 = 4 { $main } of one colour
made-13 = 4 { $main } + a crown
made-14 = 4 { $main }
made-15 = 5 { $main }
made-16 = 3 { $main } + a crown
made-17 = 3 { $main }
made-18 = 4 { $main }

## The ladder

ladder = The ladder of ranks
ladder-help = Strongest first. Each card serves once. Within a rank the stronger kind wins: crown, sign, tower, gate, flower, sword, lance, horse, ship, dagger.
needs-1 = 5 alike, with both eggs beside them
needs-2 = 5 alike, with an egg and a crown beside them
needs-3 = 5 alike, with an egg beside them
needs-4 = 5 alike with no egg’s help, and a crown
needs-5 = Only with the 61-card deck
needs-6 = 4 alike, and 3 others alike
needs-7 = All 5 wonders or weapons, in one colour
needs-8 = 5 alike thanks to an egg, and a crown
needs-9 = 5 alike
needs-10 = 3 alike, twice
needs-11 = 3 alike, and 4 different wonders or weapons
needs-12 = 4 different wonders or weapons, in one colour
needs-13 = 4 alike, and a crown
needs-14 = 4 alike
needs-15 = All 5 wonders, or all 5 weapons
needs-16 = 3 alike, and a crown
needs-17 = 3 alike
needs-18 = 4 different wonders, or 4 different weapons
needs-19 = A pair is worth nothing

## Questions

ask-open = Open the deal
hint-open = Put in the stake, and turn your first card.
ask-match = Are you in?
hint-match = Match the stake to turn your first card.
ask-lead = How many cards this round?
hint-lead = Everyone turns that many, then bets.
ask-bet = Check or bet?
hint-bet = Nobody has bet this round.
ask-call = { $amount } to stay in
hint-call = The pot holds { $pot }.
ask-last-card = Sacrifice a flower?
hint-last-card = Last chance to swap it for a card from the stock.
ask-accuse = Accuse { $names } of usurping the throne?
hint-accuse = { $gold ->
    [shows] The golden crown is on the table: you are sure to be right.
    [hidden] The stock’s top card must be the golden crown ({ $chance }).
   *[out-of-reach] The stock is empty and no golden crown shows: you would fail.
} { $prize ->
    [0] It would win you nothing: a stronger tableau takes the pot.
   *[other] At stake for you: { $prize }.
}
ask-rebuy = Take a new stack?
hint-rebuy = You get { $stack } chips, which come off your final score.
do-open = Open for { $amount }
do-match = Play for { $amount }
do-sit-out = Sit out
do-lead = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}
do-check = Check
do-bet = Bet { $amount }
do-call = Call { $amount }
do-raise = Raise to { $amount }
do-fold = Fold
do-all-in = All in: { $amount }
do-turn = Keep, and turn my last card
do-sacrifice = Sacrifice
do-accuse = { $amount ->
    [0] Accuse for free
   *[other] Accuse for { $amount }
}
do-not-accuse = Let it be
do-rebuy = New stack
do-not-rebuy = Not now
sacrifice-card = Sacrifice { $card }, and draw another card
amount = Amount
preset-least = Min.
preset-half-pot = ½ pot
preset-pot = Pot
preset-all-in = All in
preset-usual = Usual
preset-high = High

## The accusation

privilege = The crown’s privilege
verdict-pending = Where is the golden crown?
verdict-upheld = Usurper!
verdict-fails = The throne stands.

## Pots and the showdown

pots-title = The pot and the stock
pot-name = { $pot ->
    [0] Main pot
   *[other] Side pot { $pot }
}
who-may-win = Who may win it:
bets-of-the-round = This round’s bets
side-pots-help = A player who is all in can win from each rival only as much as they put in. What the others bet beyond that makes a side pot, which they play for among themselves.
limit-pot = At this table you may bet, or raise by, as much as the pot holds.
limit-none = At this table you may bet all that you have.
limit-fixed = At this table a bet is one opening stake in rounds 1 and 2, then two, with three raises a round at most.
stock-help = The cards that were not dealt. They replace sacrificed flowers.
discards = Out of this deal:
deal-ended = End of deal { $deal }
why-rank = { $hand } (rank { $rank }) beats { $other } (rank { $other_rank }).
why-kinds = Both are of rank { $rank }, so the stronger kinds decide: { $hand } beats { $other }.
why-only = { $hand }, and nobody else has a combination.
why-privilege = By the crown’s privilege, { $hand } passes ahead of { $other }.
why-tie = A tie, so it is shared. Colours and spare cards never decide.
why-alone = Nobody else was left to claim it.
side-pot-without = Without { $names }, all in for less.

## A tableau explained

account = Has { chips }, and has put { $paid } into this deal.
rebuy-count = { $count ->
    [one] 1 rebuy
   *[other] { $count } rebuys
}
rebuys = After { rebuy-count }, the score is { $score }.
rank-of = Rank { $rank } of 19: { $name }.
chance-is = Chance to win: { $chance }
odds-exact = Exact: every possible ending was counted.
odds-sampled = Estimated from { $endings } endings: within { $points } points, 19 times in 20.
odds-assume = It supposes that nobody folds or accuses, and that every flower is kept.
outs = { $count ->
    [one] One unseen card
   *[other] { $count } unseen cards
} would improve it
at-best = At best: { $hand }.
about-wonder = A wonder.
about-weapon = A weapon.
about-egg = Stands for any wonder or weapon, of any colour.
about-gold = A sixth crown, of whatever colour helps.
about-wind = Counts only with the three other winds.
about-element = Counts only with the three other elements.
about-crown = Beside a set, it lifts its rank.
about-flower = May be sacrificed for a new card.
set-names = Three: { $trio }; four: { $quater }; five: { $quintessence }.
stands-for = Here it is { $card }.

## Rules

rules-goal-title = The idea
rules-goal = You get seven cards, face down, and you may not look. Everyone turns theirs a few at a time and bets on what is to come. The strongest tableau takes the pot; after the last deal, the richest player wins.
rules-wonders-title = Wonders, under an arch
rules-wonders = Crown, sign, tower, gate and flower, from the strongest down. Four different ones make an illusion. Each comes in five colours, told apart by the mark at the foot of the card.
rules-weapons-title = Weapons, on a shield
rules-weapons = Sword, lance, horse, ship and dagger, all below the wonders. Four different ones make an ost. Three, four or five cards of any one kind are a trio, a quater or a quintessence.
rules-polymorphs-title = Polymorphs
rules-polymorphs = An egg becomes whichever wonder or weapon suits you best. The golden crown is a sixth crown, of any colour.
rules-deal-title = A deal
rules-deal = Pay the opening stake to turn your first card, or sit the deal out. Four rounds follow. In each, a new leader says how many cards everyone turns, from one to three, so that the fourth round turns the last.
rules-betting-title = Betting
rules-betting = On your turn your cards go over first. Then check or bet; or, facing a bet, call, raise or fold. If you run short you go all in, and play for as much as you paid. If all the others fold, you win at once.
rules-flowers-title = Flowers
rules-flowers = Whenever it is your turn, until your seventh card is turned, you may sacrifice a face-up flower and take the top card of the stock in its place.
rules-privilege-title = { privilege }
rules-privilege = If a set of crowns beats your tableau of the same rank, and its owner lacks the golden crown, you may cry usurper. Pay half the last round’s bet, and turn the top of the stock. If the golden crown shows there or anywhere on the table, you pass just ahead.
rules-masters-title = Winds and elements
rules-masters = They come with the 61-card deck. Hold all four winds or all four elements, and you are their master. No egg can stand for one.
rules-table-title = Reading the table
rules-table = Whoever is ahead is framed in gold, and the cards that count are lit. Tap a tableau or the pot to have it explained. On a keyboard, digits press the buttons, R shows the ranks and S skips ahead.
