paper-players = De { $least } à { $most } joueurs · à imprimer et à découper
paper-rules = Règles
paper-pieces = Pièces
paper-contents-title = Dans ces planches
paper-needs-title = À prévoir
paper-making-title = Fabrication
paper-making = Imprimez à 100 % sur papier épais, { $sides ->
    [two] en recto verso, bord long. Coupez côté face,
   *[one] assez opaque pour cacher les faces. Coupez
} d’un repère noir à l’autre. Au cutter, arrêtez-vous avant le bord de la feuille pour garder les repères.
paper-scale = Vérifiez avec une règle. En cas d’écart, réimprimez en « Taille réelle », sans ajuster à la page.
