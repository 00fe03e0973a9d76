words-sand = { $seconds ->
    [0] Le sablier est vide.
    [one] 1 seconde de sable.
   *[other] { $seconds } secondes de sable.
}
words-safe = Tout va tomber sous la rangée { $row }.
words-doomed = Votre rangée va tomber.
words-here = Vous êtes en { $cell } : { $card }.
words-exit = La sortie est en { $cell }, { $rows ->
    [0] sur votre rangée
    [one] 1 rangée plus haut
   *[other] { $rows } rangées plus haut
}.
words-route = Votre meilleur chemin mène en { $cell } : { $way }.
words-no-route = Aucun chemin ne vous mène plus loin : piochez, ou faites pivoter une carte.
words-around = Autour de vous
words-runners = Joueurs
words-cell = { $holds ->
    [exit] la sortie
    [wall] un mur
   *[nothing] case vide
}
words-under = { $card }, sous { $name }
words-pawn = { $fate ->
    [escaped] Dehors.
    [fallen] Dans l’abîme.
   *[running] En { $cell }.
}
words-go-N = vers le haut
words-go-E = à droite
words-go-S = vers le bas
words-go-W = à gauche
words-ask-lay = Posez votre carte : { $cards }.
words-do-draw = Piocher une carte
words-do-pass = Passer
words-do-count = Lancer le compte à rebours contre { $name }
words-do-grab = Empoigner { $name } et prendre sa place (deux actions)
words-do-move = Courir { $way }, en { $cell }
words-do-pull = Tirer { $name } en { $cell }
words-do-turn-own = Faire pivoter votre carte à { $way ->
    [left] gauche
   *[right] droite
}
words-would-open = Elle s’ouvrirait { $sides }.
words-would-reach = Votre chemin mènerait alors en { $cell }.
words-joins = Sur votre chemin.
words-other-places = Autres emplacements
words-turn-another = Faire pivoter une autre carte
words-remove-one = Retirer une carte (deux actions)

## The shell's words, in this game's

words-advice = Le sable coule pendant que vous écoutez. Jouez en solitaire ou entre amis, au rythme 3 ou 4 : les automates lancent le compte à rebours après 7 secondes d’inaction. L’hôte peut mettre en pause, et les coups restent lisibles.
