game-title = Sample Title
game-pitch = Au marché, misez plus fin que vos rivaux, cachez votre péché mignon et laissez-leur la vieille botte.
game-credits = Créé avec Tablée.
game-rules =
    À chaque manche, un mets arrive sur l’étal et chacun mise une carte *en secret*. Chaque carte ne sert qu’une fois.

    Les mises égales *s’annulent*. La plus forte des autres emporte tout l’étal, de gré ou de force. S’il n’en reste aucune, l’étal se garnit.

    Votre *péché mignon* est secret. S’il finit dans votre panier, vous gagnez un bonus.

    Quand il n’y a plus de mets, le *panier le plus riche* l’emporte.

option-craving = Péché mignon
option-craving-help = Le bonus de qui emporte le mets qu’il convoite en secret.

## Ce que dit `tell`. Un argument nommé `seat` devient le nom d’un joueur, et l’identifiant d’un mets, son nom.

craving-drawn = Votre péché mignon : { $card }.
dish-served = Nouveau sur l’étal : { $card }.
bid-shown = { $seat } mise { $card }.
stall-taken = { $seat } emporte l’étal, pour { $points } { $points ->
    [one] point
   *[other] points
}.
stall-unsold = Les mises s’annulent : rien n’est vendu.

## Les coups, et les champs de la vue

ask-bid = Que misez-vous pour l’étal ?
move-bid = Miser
field-card = Carte
field-stall = Sur l’étal
field-deck = À venir
field-hand = Cartes de mise
field-bid-card = Mise secrète
field-score = Score
field-basket = Panier
field-last-bid-card = Dernière mise
field-craving-card = Péché mignon
