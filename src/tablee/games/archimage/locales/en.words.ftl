words-families = The wonders are the crown, the sign, the tower, the gate and the flower: four different ones make an illusion. The weapons are the sword, the lance, the horse, the ship and the dagger: four different ones make an ost.
words-deal = Deal { $deal } of { $deals }{ $round ->
    [0] {""}
   *[other] , round { $round } of { $rounds }
}
words-tableaux = Tableaux
words-pot = The pot holds { chips }.
words-side-pot = { chips }, for { $names }.
words-chips = { chips }{ $bet ->
    [0] {""}
   *[other] , and a bet of { $bet }
}.
words-hand = Has { $hand } (rank { $rank }).
words-cards = Cards: { $cards }.
words-face-down = { $cards } face down
words-percent = { $near ->
    [under] under{" "}
    [over] over{" "}
   *[no] {""}
}{ $percent }%
words-preset = { $name ->
    [half-pot] half the pot
    [pot] the pot
    [all-in] all in
    [usual] usual
   *[high] high
}: { $amount }
words-do-open = Open
words-do-bet = Bet
words-do-raise = Raise to a new total
words-do-lead = Everyone turns { card-count }
