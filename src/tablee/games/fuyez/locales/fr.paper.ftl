paper-cards = Cartes
paper-contents = Cartes terrain : { $terrain }. Cartes effet : { $effects }. La sortie, { $pawns } pions, et une piste avec son marqueur pour compter les phases. Les règles suivent.
paper-needs = Des ciseaux, ou un cutter et une règle ; de la colle ou du ruban adhésif. Une table de 30 cm sur 80, plus la place de la pioche. Un minuteur en guise de sablier.
paper-set-up = Mise en place
paper-deck-title = La pioche.
paper-deck = Mettez la sortie de côté et mélangez toutes les autres cartes, face cachée.
paper-start-title = Le départ.
paper-start = Chacun pioche jusqu’à obtenir une carte terrain, l’oriente à son gré et y pose son pion. Ces cartes se placent côte à côte, au milieu de la rangée 0. Remélangez les effets tirés. En course, tirez au sort qui commence, puis placez-vous dans l’ordre du tour, des bords vers le milieu.
paper-exit-title = La sortie.
paper-exit = Le labyrinthe fait 5 cartes de large. La sortie se place au milieu de la rangée { $rows }, soit { $gap } cm de vide après le départ. On y entre de tous côtés, mais rien ne se construit à partir d’elle ni au-delà.
paper-timer-title = Le sablier.
paper-timer = Réglez le minuteur sur une phase et jouez à tour de rôle. Si un effet touche au sablier, corrigez le minuteur d’autant. Arrêtez-le pendant un effondrement.
paper-example = Trois joueurs après quelques tours, vus du bord de la table. La rangée 0 tombera la première.
paper-levels = Niveaux
paper-levels-players = { $players ->
    [one] En solo
   *[other] { $players } joueurs
}
paper-level = { $rows } rangées · { $seconds } s
paper-sixth = un sixième : { $seconds } s
paper-levels-help = Rangées jusqu’à la sortie, et secondes par phase. Classique est le réglage de l’auteur. Si la table est trop courte, comptez les rangées et reculez le labyrinthe à mesure qu’il s’effondre.
paper-sand = Le tour se termine sous compte à rebours. Après la première phase, la rangée la plus éloignée de la sortie tombe ; deux après la deuxième, puis trois…
paper-next-title = La phase suivante.
paper-next = Mélangez à la pioche les cartes tombées, les murs et les effets joués, avancez le marqueur et relancez le minuteur. On ne pose rien là où le sol est tombé.
paper-effects = Les effets
paper-effect-title = Appliquez la carte
paper-effect = autant que possible ; elle reste de côté jusqu’à la fin de la phase. Les diagonales ne comptent pas, et celui qui a pioché tranche les égalités.
paper-walls-title = Les murs
paper-walls = sont des cartes terrain de la pioche, posées face cachée à côté d’une carte terrain. Ils ne touchent jamais la sortie ; on ne peut ni les franchir, ni les tourner, ni les retirer.
paper-pawns = Les pions et le marqueur
paper-pawns-note = Coupez sur les traits pleins et pliez en chevalet sur les pointillés. Collez les deux rabats l’un sur l’autre pour former le socle.
paper-track = La piste
paper-track-note = Posez le marqueur sur la phase en cours. Quand le sablier est vide, il tombe autant de rangées.
paper-falling = { $rows ->
    [one] 1 rangée tombe
   *[other] { $rows } rangées tombent
}
