words-rule-score = Your secret agenda scores for the markers that end the reign in its rows, and for having most coins.
words-reign = { $realm }, reign { $reign }: King { $king }
words-chronicles = Chronicles
words-no-house = Has yet to pick a house.
words-stance = { $stance ->
        [power] Passed, to gather power.
        [moderator] Passed.
       *[other] Votes { side } with { $stake }.
    }
words-honours = Prestige { $prestige }, crave { $crave }.
words-means = { $power } power and { some-coins }.
words-span = { $first } to { $last }
words-zone = Rows { $spans }, of { $rows }.
words-side = { side }, { $power } power
words-reread = Read “{ $title }” again
words-reckoned = { place }, with { $points } ({ agenda }): { $parts }. Earns { $prestige } prestige and { $crave } crave.
words-do-vote = Vote { side }
words-do-raise = Add power
words-do-stay = Add nothing
words-do-bid = Seal a bid
words-do-decide = Decide for { side }
words-do-pick = Pick { $seat }
words-do-name = Name him { $king }
words-do-own-name = Give him a name of your own
words-do-accept = Accept { some-coins } from { $seat } { to-promise }
words-do-decline = Decline { some-coins } from { $seat } { to-promise }
words-do-withdraw = Withdraw your offer to { $to_seat } of { some-coins } { to-promise }
words-deal-with = Deal with { $name }
words-coins-paid = Coins that you pay
words-do-deal = { $promise ->
        [aye] Pay { $name } to vote Aye
        [nay] Pay { $name } to vote Nay
        [pass] Pay { $name } to pass
        [hold] Pay { $name } to add no more power
        [tie-aye] Pay { $name } to break a tie for Aye
        [tie-nay] Pay { $name } to break a tie for Nay
        [favour] Pay { $name } to pick you as Leader
       *[gift] Give { $name } coins, for nothing
    }

## The shell's words, in this game's

words-debate = The floor is open: the bots wait while you read and bargain.
words-let-bots-go = Let the council go on
