game-title = Le jeu de l’Archimage
game-short-title = L’Archimage
game-pitch = Seven cards each, and nobody has seen them, not even you. Turn them one by one, bet on what is to come, and beware of false kings.
game-credits = Le jeu de l’Archimage comes from the world of Les Chroniques d’Arkhan. This version is unofficial and for play money only; its drawings and most of its names are our own.

## Options

option-deck = Deck
option-deck-help = The full deck adds four winds and four elements. Eight players need it.
option-deck-53 = 53 cards
option-deck-61 = 61 cards
option-deals = Deals
option-deals-help = The match ends sooner if one player has all the chips.
option-limit = Limit
option-limit-help = The most you may bet: the pot, all you have, or one set amount.
option-limit-pot = The pot
option-limit-none = No limit
option-limit-fixed = Fixed
option-odds = Show the odds
option-odds-help = Everyone sees each tableau’s chance to win.
option-opening = Opening stake
option-opening-help = Always the same, or named at each deal by whoever opens.
option-opening-fixed = Fixed
option-opening-chosen = Chosen
option-stack = Starting chips
option-stack-help = What each player sits down with.
option-stake = Fixed stake
option-stake-help = The price of a deal, and the smallest bet, when the opening is fixed.
option-rebuy = Rebuys
option-rebuy-help = A ruined player may take a new stack, which comes off their score.

## Cards and ranks

chips = { $amount ->
    [one] { $amount } chip
   *[other] { $amount } chips
}
card-count = { $cards ->
    [one] one card
   *[other] { $cards } cards
}
card = { $kind ->
    [egg] the egg of { $colour ->
        [light] light
       *[dark] darkness
    }
    [wind] the { $colour } wind
    [element] the element of { $colour }
   *[other] the { $colour ->
        [gold] golden
       *[other] { $colour }
    } { $kind }
}
which-pot = { $pot ->
    [0] the pot
   *[other] side pot { $pot }
}
and-all-in = { $left ->
    [0] , and is all in!
   *[other] .
}

rank-1 = Quintessence + two eggs
rank-2 = Quintessence + egg + crown
rank-3 = Quintessence + egg
rank-4 = Eggless quintessence + crown
rank-5 = All four winds or elements
rank-6 = Trio allied to a quater
rank-7 = Mythic and loyal illusion or ost
rank-8 = Quintessence with an egg + crown
rank-9 = Quintessence
rank-10 = Trio allied to a trio
rank-11 = Illusion or ost allied to a trio
rank-12 = Loyal illusion or ost
rank-13 = Quater + crown
rank-14 = Quater
rank-15 = Mythic illusion or ost
rank-16 = Trio + crown
rank-17 = Trio
rank-18 = Illusion or ost
rank-19 = Nothing

## Events

deal-begins = Deal { $deal } of { $deals }
opened = { $seat } opens for { chips }{ and-all-in }
matched = { $seat } puts in { chips }{ and-all-in }
sat-out = { $seat } sits this deal out.
nobody-matched = Nobody matches the stake.
round-begins = Round { $round }
led = { $seat } leads: everyone will turn { card-count }.
lead-forced = Everyone will turn { card-count }.
card-turned = { $seat } turns { card }.
tableau-reads = { $seat } now has { $hand_en }.
tableau-rearranged = { $seat } still has { $hand_en }.
flower-sacrificed = { $seat } sacrifices { card }…
card-drawn = …and draws { card }.
checked = { $seat } checks.
bet-made = { $seat } bets { chips }{ and-all-in }
called = { $seat } calls { $amount }{ and-all-in }
raised = { $seat } raises to { $total }{ and-all-in }
folded = { $seat } folds.
chips-returned = { $seat } takes back { chips } that nobody called.
showdown = Showdown
accusation-declined = { $seat } lets the crown be.
accused = { $seat } accuses { $other_seat } of usurping the throne!
fee-paid = { $seat } { $amount ->
    [0] is all in, and is heard for free
   *[other] pays { chips } to be heard
}.
witness-turned = The top of the stock is { card }.
accusation-upheld = The golden crown is here: the usurper falls!
accusation-fails = No golden crown: the accusation fails.
pot-taken = { $seat } is the last one in, and takes { chips }.
pot-won = { $seat } wins { which-pot }, { chips }, with { $hand_en }.
pot-shared = { $seat } ties for { which-pot } with { $hand_en }, and takes { chips }.
ruined = { $seat } has no chips left.
rebought = { $seat } takes a new stack of { chips }.
rebuy-declined = { $seat } takes no new stack.
richest = { $seat } wins the match with { chips }.

## Refusals

deck-too-small = The 53-card deck seats { $most } players at most. For { $players }, set the option deck to 61.
other-question = That is not the question. { $asking ->
    [open] Open the deal.
    [match] Match the stake, or sit out.
    [lead] Say how many cards to turn.
    [bet] It is your turn to bet.
    [last-card] Turn your last card, or sacrifice a flower first.
    [accuse] Accuse, or pass.
   *[rebuy] Take a new stack, or pass.
}
too-many-cards = Each later round needs a card, so { $most } is the most you can ask for.
not-your-flower = You can sacrifice only one of your own face-up flowers.
stock-empty = The stock is empty, so no flower can be replaced.
last-card-turned = It is too late for a sacrifice: your last card is turned.
facing-a-bet = There is a bet to answer: call { $amount }, raise or fold.
no-bet-to-face = There is no bet to answer: check or bet.
too-short-to-raise = You have too few chips to raise: call or fold.
nobody-to-raise = Everyone else is all in: call or fold.
betting-not-reopened = Nobody has made a full raise since you acted: call or fold.
raises-capped = There have been three raises this round: call or fold.
amount-is-set = The only amount allowed is { $amount }.
bad-amount = The amount must be from { $least } to { $most }.
