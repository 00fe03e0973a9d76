game-title = The King’s Dilemma
game-pitch = Sit on the King’s council. Argue, bribe and vote, reign after reign, in a realm that remembers.
game-credits = The King’s Dilemma (Le Dilemme du Roi) is a game by Hjalmar Hach and Lorenzo Silva, published by Horrible Guild. This version is unofficial: its story, its houses and its drawings are our own.
log-title = The King’s Dilemma: reign { $match }
figure-dilemmas = Dilemmas in the reign
figure-abdications = Share of abdications
figure-deals = Deals struck

## Words that events share

resource = { $resource ->
        [influence] Influence
        [wealth] Wealth
        [morale] Morale
        [welfare] Welfare
       *[knowledge] Knowledge
    }
the-resource = { resource }
of-resource = of { resource }
side = { $side ->
        [aye] Aye
       *[nay] Nay
    }
agenda = { $agenda ->
        [opulent] Opulent
        [opportunist] Opportunist
        [moderate] Moderate
        [rebel] Rebel
        [greedy] Greedy
       *[extremist] Extremist
    }
sign = { $sign ->
        [positive] positive
       *[negative] negative
    }
some-coins = { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }
some-of-it = { $count } { $what ->
        [coins] { $count ->
                [one] coin
               *[other] coins
            }
        [power] power
        [prestige] prestige
       *[crave] crave
    }
to-promise = { $promise ->
        [aye] to vote Aye with at least { $power } power
        [nay] to vote Nay with at least { $power } power
        [pass] to pass
        [hold] to add no more power
        [tie-aye] to break a tie for Aye
        [tie-nay] to break a tie for Nay
       *[favour] to favour { $seat } as Leader among equals
    }

## Events

reign-begins = Reign { $reign }: King { $king }
finale-opens = This is the last reign. Five dilemmas will settle the fate of the crown.
house-chosen = { $seat } speaks for House { $house_en }.
succession-applies = From the last reign: { $text_en }
resource-shifted = { the-resource } starts { $count } { $amount_is ->
        [up] higher
       *[down] lower
    }.
chronicles-count = { $seat } { $amount_is ->
        [up] gains
       *[down] loses
    } { $count } power for the chronicles that they signed.
open-agenda-taken = { $seat } takes the { sign } open agenda { of-resource }.
open-agenda-dropped = { $seat } gives up the { sign } open agenda { of-resource }.
your-bonus = “{ $title_en }” gives you { some-of-it }.
ability-applies = “{ $title_en }”: { $text_en }
agenda-picked = { $seat } picks a secret agenda.
your-agenda = Your secret agenda: { agenda }.
leader-taken = { $seat } is the Leader.
moderator-taken = { $seat } is the Moderator.
envelope-opened = “{ $title_en }”, signed by { $seat }. { $text_en }
arc-ended = “{ $title_en }” ends the story of “{ $arc_en }”. { $text_en }
dilemma-begins = Dilemma { $round }: { $title_en }
dilemma-read = { $text_en } { $question_en }
voted = { $seat } votes { side } with { $power } power.
raised = { $seat } adds { $power } power, for a stake of { $stake }.
stayed = { $seat } adds nothing.
passed = { $aim ->
        [power] { $seat } passes, to gather power.
       *[moderator] { $seat } passes, and becomes Moderator.
    }
coins-given = { $seat } gives { $to_seat } { some-coins }.
offer-made = { $seat } offers { $to_seat } { some-coins } { to-promise }.
offer-accepted = { $to_seat } takes { some-coins } from { $seat }, and is bound { to-promise }.
offer-declined = { $to_seat } turns down the offer of { $seat }.
offer-withdrawn = { $seat } withdraws the offer to { $to_seat }.
offer-fell-through = The deal between { $seat } and { $to_seat } falls through.
offer-fault = { $why ->
        [coins] It fell through because you no longer have the coins.
        [power] It fell through because you lack the power.
        [promise] It fell through because of a promise that you had already made.
       *[late] It fell through because you had already taken your stand.
    }
vote-counted = Aye { $aye }, Nay { $nay }.
all-passed = Every house has passed: the Moderator decides.
tie-broken = { $seat } decides for { side }.
vote-won = { $side ->
        [aye] The ayes have it.
       *[nay] The nays have it.
    }
passer-paid = { $power ->
        [0] { $seat } takes a coin for passing.
       *[other] { $seat } takes a coin and { $power } power for passing.
    }
stakes-settled = The losers take their stakes back. The pool holds { $pool } power.
outcome-told = { $label_en }. { $text_en }
resource-moved = { the-resource } { $amount_is ->
        [up] rises
       *[down] falls
    } by { $count }{ $bonus ->
        [0] {""}
       *[other] , of which { $bonus } from momentum
    }.
stability-moved = Stability { $amount_is ->
        [up] rises
       *[down] falls
    } by { $count }.
pool-changed = The pool now holds { $pool } power.
house-gains = { $seat } { $amount_is ->
        [up] gains
       *[down] loses
    } { some-of-it }.
chronicle-signed = { $seat } signs a { sign } chronicle { of-resource }: “{ $title_en }”.
succession-left = For the next reign: { $text_en }
key-turned = A new achievement opens to { $seat }.
time-passes = { $skull ->
        [0] Time passes.
       *[other] Time passes, and the King coughs.
    }
event-drawn = “{ $title_en }”. { $text_en }
event-chosen = { $seat } chooses: { $label_en }.
bid-sealed = { $seat } has sealed a bid.
bid-shown = { $seat } bid { some-coins }.
bid-won = { $seat } wins the bid, and pays { some-coins }.
event-told = { $text_en }
reign-ended = { $ending ->
        [died] The reign of King { $king } is over.
        [top] The council has grown too strong: King { $king } abdicates.
       *[bottom] The realm is in uproar: King { $king } abdicates.
    }
king-dies = King { $king } is dead.
house-scored = { $seat } ({ agenda }) scores { $points }, and takes place { $place }.
your-achievement = You tick “{ $title_en }”: { $ticks } of { $boxes }.
achievement-completed = { $seat } completes the achievement “{ $title_en }”.
line-completed = { $seat } completes the line of the { agenda } agenda.
namer-picked = { $seat } will name the next king.
king-named = { $seat } names the next king: { $king }.
crown-settled = { $crown ->
        [holds] The crown holds.
       *[falls] The crown falls.
    }
epilogue-told = { $text_en }

## Refusals

house-absent = Your house does not sit in this reign.
wrong-question = The council is asking you something else.
no-such-house = There is no such house to pick.
house-taken = That house already has a seat.
agenda-not-offered = That agenda is not among those that you were handed.
open-agenda-not-held = You do not have to give up that open agenda.
already-voted = You have chosen your side: you may only add power, or stay.
not-voted-yet = First vote, or pass.
not-enough-power = You have only { $power } power behind your screen.
not-enough-coins = You have only { some-coins } behind your screen.
moderator-claimed = Another house has already passed to become Moderator in this vote.
promise-broken = You promised { $promise ->
        [aye] to vote Aye with at least { $power } power
        [nay] to vote Nay with at least { $power } power
        [pass] to pass
        [hold] to add no more power
        [tie-aye] to break a tie for Aye
        [tie-nay] to break a tie for Nay
       *[favour] to favour another house
    }, and were paid for it.
not-a-candidate = That house is not among those that are tied.
no-such-choice = This event has no such choice.
cannot-pay = You cannot pay for that choice.
bad-king-name = A king’s name needs from 1 to { $most } visible characters, on one line.
no-deals-now = Deals are made during a vote, or while the Moderator decides one.
no-such-partner = Deal with another house that sits in this reign.
promise-too-late = That house can no longer make that promise in this round.
power-needs-a-side = Only a promise to vote Aye or Nay names an amount of power.
too-many-deals = A house may make { $most } offers and gifts in a round, and you have made them all.
offer-closed = That offer is no longer open.
offer-not-yours = That offer is not yours to answer.
pack-lacks = This campaign cannot go on with that pack, which lacks what the table has already met: { $ids }.
