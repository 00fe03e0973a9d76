## The table

deal-of = Donne { $deal }/{ $deals }
round-of = Tour { $round }/{ $rounds }
the-opening = Ouverture
last-deal = Dernière donne
previous-deal = Donne précédente
pot = Pot
pot-count = { $count } pots
stock = Paquet : { card-count }
ranks = Rangs
dealer = Donneur
has-bet = Mise { $amount }
ahead = En tête
wins = Gagne
is-ahead = { $names } { $count ->
    [one] mène
   *[other] sont à égalité
} avec { $hand }
beats = { $own } · mieux que { $other }
beats-on-kinds = { $own }, plus fortes que chez { $name }
beats-nothing = { $own } · seule combinaison en jeu
leads-match = { $names } { $count ->
    [one] mène
   *[other] mènent
} la partie
leads-by = { chips }, soit { $margin } d’avance
collects = { $name } ramasse la mise
nobody-ahead = Pas encore de combinaison
favourite = Meilleures chances : { $name }, { $chance }
what-counts = Il faut 3 cartes semblables, ou 4 différentes d’une famille
nothing-yet = Rien pour l’instant
hopes-for = Espère { $hand }
chance-to-win = Chances de gagner
status-folded = A jeté ses cartes
status-sat-out = Laisse passer cette donne
status-broke = Plus de jetons

## What a hand is made of

many-crown = couronnes
many-sign = signes
many-tower = tours
many-gate = portes
many-flower = fleurs
many-sword = épées
many-lance = lances
many-horse = chevaux
many-ship = navires
many-dagger = dagues
many-illusion = merveilles différentes
many-ost = armes différentes
many-winds = vents
many-elements = éléments
made-1 = 5 { $main } + les deux œufs
made-2 = 5 { $main } + un œuf + une couronne
made-3 = 5 { $main } + un œuf
made-4 = 5 { $main }, sans œuf, + une couronne
made-5 = Les 4 { $main }
made-6 = 3 { $ally } + 4 { $main }
made-7 = 5 { $main } d’une même couleur
made-8 = 5 { $main } + une couronne
made-9 = 5 { $main }
made-10 = 3 { $ally } + 3 { $main }
made-11 = 4 { $ally } + 3 { $main }
made-12 = 4 { $main } d’une même couleur
made-13 = 4 { $main } + une couronne
made-14 = 4 { $main }
made-15 = 5 { $main }
made-16 = 3 { $main } + une couronne
made-17 = 3 { $main }
made-18 = 4 { $main }

## The ladder

ladder = L’échelle des rangs
ladder-help = Du plus fort au plus faible. Chaque carte ne sert qu’une fois. À rang égal, l’espèce la plus forte l’emporte : couronne, signe, tour, porte, fleur, épée, lance, cheval, navire, dague.
needs-1 = 5 semblables, et les deux œufs en plus
needs-2 = 5 semblables, plus un œuf et une couronne
needs-3 = 5 semblables, et un œuf en plus
needs-4 = 5 semblables sans l’aide d’un œuf, et une couronne
needs-5 = Seulement avec le paquet de 61 cartes
needs-6 = 4 semblables, et 3 autres semblables
needs-7 = Les 5 merveilles ou armes, d’une même couleur
needs-8 = 5 semblables grâce à un œuf, et une couronne
needs-9 = 5 semblables
needs-10 = Deux fois 3 semblables
needs-11 = 3 semblables, et 4 merveilles ou armes différentes
needs-12 = 4 merveilles ou armes différentes, d’une même couleur
needs-13 = 4 semblables, et une couronne
needs-14 = 4 semblables
needs-15 = Les 5 merveilles, ou les 5 armes
needs-16 = 3 semblables, et une couronne
needs-17 = 3 semblables
needs-18 = 4 merveilles différentes, ou 4 armes différentes
needs-19 = Une paire ne vaut rien

## Questions

ask-open = Ouvrez la donne
hint-open = Posez la mise de départ et retournez votre première carte.
ask-match = Entrez-vous dans la donne ?
hint-match = Égalisez la mise pour retourner votre première carte.
ask-lead = Combien de cartes à ce tour ?
hint-lead = Chacun en retourne autant, puis mise.
ask-bet = Parole ou mise ?
hint-bet = Personne n’a misé à ce tour.
ask-call = { $amount } pour rester
hint-call = Le pot est de { $pot }.
ask-last-card = Sacrifier une fleur ?
hint-last-card = Dernière occasion de l’échanger contre une carte du paquet.
ask-accuse = Accuser { $names } d’avoir usurpé le trône ?
hint-accuse = { $gold ->
    [shows] La couronne d’or est sur la table : vous aurez gain de cause.
    [hidden] Il faut la couronne d’or sur le dessus du paquet ({ $chance }).
   *[out-of-reach] Le paquet est vide et la couronne d’or invisible : vous échoueriez.
} { $prize ->
    [0] Vous n’y gagneriez rien : un tableau plus fort prend le pot.
   *[other] À gagner : { $prize }.
}
ask-rebuy = Reprendre une cave ?
hint-rebuy = Vous recevez { $stack } jetons, déduits de votre score final.
do-open = Ouvrir à { $amount }
do-match = Jouer pour { $amount }
do-sit-out = Laisser passer
do-lead = { $cards ->
    [one] 1 carte
   *[other] { $cards } cartes
}
do-check = Parole
do-bet = Miser { $amount }
do-call = Suivre { $amount }
do-raise = Relancer à { $amount }
do-fold = Se coucher
do-all-in = Tapis : { $amount }
do-turn = Garder, et retourner ma dernière carte
do-sacrifice = Sacrifier
do-accuse = { $amount ->
    [0] Accuser sans payer
   *[other] Accuser pour { $amount }
}
do-not-accuse = Renoncer
do-rebuy = Nouvelle cave
do-not-rebuy = Pas maintenant
sacrifice-card = Sacrifier { $card } et piocher une autre carte
amount = Montant
preset-least = Min.
preset-half-pot = ½ pot
preset-pot = Pot
preset-all-in = Tapis
preset-usual = Normale
preset-high = Forte

## The accusation

privilege = Le privilège de la couronne
verdict-pending = Où est la couronne d’or ?
verdict-upheld = Usurpation !
verdict-fails = Le trône tient bon.

## Pots and the showdown

pots-title = Le pot et le paquet
pot-name = { $pot ->
    [0] Pot principal
   *[other] Pot annexe { $pot }
}
who-may-win = Qui peut le gagner :
bets-of-the-round = Mises de ce tour
side-pots-help = Qui fait tapis ne peut gagner de chaque adversaire que l’équivalent de sa propre mise. Ce que les autres misent au-delà forme un pot annexe, qu’ils se disputent entre eux.
limit-pot = À cette table, on mise ou on relance au plus du montant du pot.
limit-none = À cette table, on peut miser tous ses jetons.
limit-fixed = À cette table, on mise une fois la mise de départ aux tours 1 et 2, puis deux fois, avec trois relances par tour au plus.
stock-help = Les cartes non distribuées. Elles remplacent les fleurs sacrifiées.
discards = Sorties de cette donne :
deal-ended = Fin de la donne { $deal }
why-rank = Victoire avec { $hand } (rang { $rank }) contre { $other } (rang { $other_rank }).
why-kinds = À rang égal ({ $rank }), les espèces les plus fortes l’emportent : { $hand } contre { $other }.
why-only = { $hand }, et personne d’autre n’a de combinaison.
why-privilege = Par le privilège de la couronne, victoire avec { $hand } contre { $other }.
why-tie = Égalité : on partage. Ni les couleurs ni les cartes en trop ne départagent.
why-alone = Personne d’autre ne pouvait plus y prétendre.
side-pot-without = Sans { $names }, à tapis pour moins.

## A tableau explained

account = Possède { chips }, et en a mis { $paid } dans cette donne.
rebuy-count = { $count ->
    [one] 1 recave
   *[other] { $count } recaves
}
rebuys = Après { rebuy-count }, son score est de { $score }.
rank-of = Rang { $rank } sur 19 : { $name }.
chance-is = Chances de gagner : { $chance }
odds-exact = Chiffre exact : toutes les fins possibles ont été comptées.
odds-sampled = Estimation sur { $endings } fins tirées au sort : juste à { $points } { $points ->
    [one] point
   *[other] points
} près, 19 fois sur 20.
odds-assume = On suppose que personne ne se couche ni n’accuse, et que les fleurs sont gardées.
outs = { $count ->
    [one] Une carte cachée améliorerait
   *[other] { $count } cartes cachées amélioreraient
} ce tableau
at-best = Au mieux : { $hand }.
about-wonder = Une merveille.
about-weapon = Une arme.
about-egg = Remplace n’importe quelle merveille ou arme, de toute couleur.
about-gold = Une sixième couronne, de la couleur qui vous arrange.
about-wind = Ne compte qu’avec les trois autres vents.
about-element = Ne compte qu’avec les trois autres éléments.
about-crown = À côté d’une série, elle en élève le rang.
about-flower = Peut être sacrifiée contre une nouvelle carte.
set-names = Par trois : { $trio } ; par quatre : { $quater } ; par cinq : { $quintessence }.
stands-for = Ici, il vaut { $card }.

## Rules

rules-goal-title = Le principe
rules-goal = Vous recevez sept cartes cachées, sans droit de les regarder. Chacun retourne les siennes petit à petit et mise sur la suite. Le tableau le plus puissant prend le pot ; après la dernière donne, le plus riche gagne.
rules-wonders-title = Les merveilles, sous une arche
rules-wonders = Couronne, signe, tour, porte et fleur, de la plus forte à la plus faible. Quatre différentes font une illusion. Chacune existe en cinq couleurs, que distingue la marque au pied de la carte.
rules-weapons-title = Les armes, sur un écu
rules-weapons = Épée, lance, cheval, navire et dague, toutes en dessous des merveilles. Quatre différentes font un ost. Trois, quatre ou cinq cartes d’une même espèce font un trio, un quater ou une quintessence.
rules-polymorphs-title = Les polymorphes
rules-polymorphs = Un œuf devient la merveille ou l’arme qui vous sert le mieux. La couronne d’or est une sixième couronne, de toutes les couleurs.
rules-deal-title = Une donne
rules-deal = Payez la mise de départ pour retourner votre première carte, ou laissez passer la donne. Suivent quatre tours. À chaque tour, un nouveau joueur annonce combien de cartes tout le monde retourne, d’une à trois, de sorte que la dernière sorte au quatrième.
rules-betting-title = Les mises
rules-betting = À votre tour, vos cartes se retournent d’abord. Puis dites « parole » ou misez ; face à une mise, suivez, relancez ou couchez-vous. À court de jetons, vous faites tapis et jouez à hauteur de votre mise. Si tous les autres se couchent, vous gagnez aussitôt.
rules-flowers-title = Les fleurs
rules-flowers = Quand c’est à vous, tant que votre septième carte est cachée, vous pouvez sacrifier une fleur visible et prendre à sa place la carte du dessus du paquet.
rules-privilege-title = { privilege }
rules-privilege = Si une série de couronnes bat votre tableau à rang égal sans posséder la couronne d’or, vous pouvez crier à l’usurpation. Payez la moitié de la mise du dernier tour et retournez le dessus du paquet. Si la couronne d’or paraît, là ou ailleurs sur la table, vous passez juste devant.
rules-masters-title = Vents et éléments
rules-masters = Ils viennent avec le paquet de 61 cartes. Réunissez les quatre vents ou les quatre éléments, et vous en êtes le maître. Aucun œuf ne les remplace.
rules-table-title = Lire la table
rules-table = Le tableau en tête est encadré d’or, et les cartes qui comptent s’illuminent. Touchez un tableau ou le pot pour en avoir l’explication. Au clavier, les chiffres actionnent les boutons, R montre les rangs et S passe l’animation.
