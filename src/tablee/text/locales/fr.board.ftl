## The board that any game gets

board-choose = Choisissez votre coup
board-tap = { $what ->
    [card] Touchez une carte.
    [seat] Touchez un joueur.
    [cell] Touchez une case.
    [column] Touchez une colonne.
    [row] Touchez une ligne.
    [place] Touchez un emplacement.
   *[die] Touchez un dé.
}
board-tap-to = { $moves } : { $what ->
    [card] touchez une carte.
    [seat] touchez un joueur.
    [cell] touchez une case.
    [column] touchez une colonne.
    [row] touchez une ligne.
    [place] touchez un emplacement.
   *[die] touchez un dé.
}
board-pick = À choisir : { $what }
board-less = Moins
board-more = Plus
board-and-more = et { $count } de plus
board-face-down = Face cachée
board-empty = Vide
board-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
board-look = Voir de près : { $what }
board-worth = { $name }, valeur { $value }
board-out-of = { $value } sur { $most }
board-cell = Ligne { $row }, colonne { $column }
board-column = Colonne { $column }
board-row = Ligne { $row }
board-die = Dé sur le { $value }
board-to-play = Doit jouer
board-lately = Ce qui vient de se passer
board-how = À votre tour, ce que vous pouvez jouer s’illumine : touchez-le. Vos autres coups sont dans la barre du bas.

## The usual names of a view’s fields. A game may give its own.

field-amount = Montant
field-board = Plateau
field-card = Carte
field-cards = Cartes
field-coins = Pièces
field-count = Nombre
field-deck = Pioche
field-dice = Dés
field-discard = Défausse
field-hand = Main
field-points = Points
field-round = Manche
field-score = Score
field-seat = Joueur
field-turn = Tour

## A game’s own board

board-all-moves = Tous les coups
board-failed = Le plateau propre à ce jeu ne fonctionne pas : voici le plateau standard. La partie continue.
board-failed-why = Ce qui s’est passé
