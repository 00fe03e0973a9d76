game-title = Sample Title
game-pitch = Outbid your rivals at the market, keep your craving to yourself, and leave them the old boot.
game-credits = Made with Tablée.
game-rules =
    Each round, a dish is added to the stall, and everyone bids one card *in secret*. Each card is played only once.

    Equal bids *cancel out*. The highest that is left must take the whole stall. If none is left, the stall grows.

    Your *craving* is secret. If that dish ends in your basket, you earn a bonus.

    When the dishes run out, the *richest basket* wins.

option-craving = Craving
option-craving-help = The bonus for taking the dish that you secretly crave.

## What `tell` says. An argument named `seat` becomes a player's name, and a dish's id its name.

craving-drawn = Your secret craving: { $card }.
dish-served = New on the stall: { $card }.
bid-shown = { $seat } bids { $card }.
stall-taken = { $seat } takes the stall, for { $points } { $points ->
    [one] point
   *[other] points
}.
stall-unsold = The bids cancel out, and nothing is sold.

## Moves, and the view's fields

ask-bid = What do you bid for the stall?
move-bid = Bid
field-card = Card
field-stall = On the stall
field-deck = Still to come
field-hand = Bid cards
field-bid-card = Secret bid
field-score = Score
field-basket = Basket
field-last-bid-card = Last bid
field-craving-card = Craving
