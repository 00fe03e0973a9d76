words-families = Les merveilles sont la couronne, le signe, la tour, la porte et la fleur : quatre différentes forment une illusion. Les armes sont l’épée, la lance, le cheval, le navire et la dague : quatre différentes forment un ost.
words-deal = Donne { $deal } sur { $deals }{ $round ->
    [0] {""}
   *[other] , tour { $round } sur { $rounds }
}
words-tableaux = Tableaux
words-pot = Le pot est de { chips }.
words-side-pot = { chips }, entre { $names }.
words-chips = { chips }{ $bet ->
    [0] {""}
   *[other] , et une mise de { $bet }
}.
words-hand = Tient { $hand } (rang { $rank }).
words-cards = Cartes : { $cards }.
words-face-down = { $cards ->
    [one] 1 carte cachée
   *[other] { $cards } cartes cachées
}
words-percent = { $near ->
    [under] moins de{" "}
    [over] plus de{" "}
   *[no] {""}
}{ $percent } %
words-preset = { $name ->
    [half-pot] la moitié du pot
    [pot] le pot
    [all-in] tapis
    [usual] mise normale
   *[high] mise forte
} : { $amount }
words-do-open = Ouvrir
words-do-bet = Miser
words-do-raise = Relancer à un nouveau total
words-do-lead = Chacun retourne { card-count }
