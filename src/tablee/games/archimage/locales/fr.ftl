game-title = Le jeu de l’Archimage
game-short-title = L’Archimage
game-pitch = Sept cartes chacun, que personne n’a vues, pas même vous. Retournez-les une à une, misez sur la suite et méfiez-vous des faux rois.
game-credits = Le jeu de l’Archimage vient de l’univers des Chroniques d’Arkhan. Cette version n’est pas officielle et se joue sans argent ; ses dessins et la plupart de ses noms sont les nôtres.

## Options

option-deck = Paquet
option-deck-help = Le paquet complet ajoute quatre vents et quatre éléments. Il est indispensable à huit.
option-deck-53 = 53 cartes
option-deck-61 = 61 cartes
option-deals = Donnes
option-deals-help = La partie s’arrête plus tôt si quelqu’un a tous les jetons.
option-limit = Limite
option-limit-help = La mise maximale : le pot, tous vos jetons, ou un montant imposé.
option-limit-pot = Le pot
option-limit-none = Sans limite
option-limit-fixed = Fixe
option-odds = Afficher les chances
option-odds-help = Tout le monde voit les chances de chaque tableau.
option-opening = Mise de départ
option-opening-help = Toujours la même, ou annoncée à chaque donne par le joueur qui ouvre.
option-opening-fixed = Fixe
option-opening-chosen = Au choix
option-stack = Jetons au départ
option-stack-help = La cave de chaque joueur.
option-stake = Mise fixe
option-stake-help = Le prix d’une donne et la plus petite mise, quand la mise de départ est fixe.
option-rebuy = Recaves
option-rebuy-help = Un joueur ruiné peut reprendre une cave, déduite de son score.

## Cartes et rangs

chips = { $amount ->
    [one] { $amount } jeton
   *[other] { $amount } jetons
}
card-count = { $cards ->
    [one] une carte
   *[other] { $cards } cartes
}
card = { $kind ->
    [crown] la couronne
    [sign] le signe
    [tower] la tour
    [gate] la porte
    [flower] la fleur
    [sword] l’épée
    [lance] la lance
    [horse] le cheval
    [ship] le navire
    [dagger] la dague
    [egg] l’œuf
    [wind] le vent
   *[element] l’élément
} { $colour ->
    [white] { $kind ->
        [sign] blanc
        [horse] blanc
        [ship] blanc
       *[other] blanche
    }
    [blue] { $kind ->
        [sign] bleu
        [horse] bleu
        [ship] bleu
       *[other] bleue
    }
    [green] { $kind ->
        [sign] vert
        [horse] vert
        [ship] vert
       *[other] verte
    }
    [black] { $kind ->
        [sign] noir
        [horse] noir
        [ship] noir
       *[other] noire
    }
    [red] rouge
    [gold] d’or
    [light] de lumière
    [dark] de ténèbre
    [north] du Nord
    [south] du Sud
    [east] d’Est
    [west] d’Ouest
    [water] Eau
    [earth] Terre
    [fire] Feu
   *[air] Air
}
which-pot = { $pot ->
    [0] le pot
   *[other] le pot annexe { $pot }
}
and-all-in = { $left ->
    [0] , et fait tapis !
   *[other] .
}

rank-1 = Quintessence + deux œufs
rank-2 = Quintessence + œuf + couronne
rank-3 = Quintessence + œuf
rank-4 = Quintessence sans œuf + couronne
rank-5 = Les quatre vents ou éléments
rank-6 = Trio allié à un quater
rank-7 = Illusion ou ost mythique et loyal
rank-8 = Quintessence avec œuf + couronne
rank-9 = Quintessence
rank-10 = Trio allié à un trio
rank-11 = Illusion ou ost allié à un trio
rank-12 = Illusion ou ost loyal
rank-13 = Quater + couronne
rank-14 = Quater
rank-15 = Illusion ou ost mythique
rank-16 = Trio + couronne
rank-17 = Trio
rank-18 = Illusion ou ost
rank-19 = Rien

## Événements

deal-begins = Donne { $deal } sur { $deals }
opened = { $seat } ouvre à { chips }{ and-all-in }
matched = { $seat } met { chips }{ and-all-in }
sat-out = { $seat } laisse passer cette donne.
nobody-matched = Personne n’égalise la mise.
round-begins = Tour { $round }
led = { $seat } annonce : chacun retournera { card-count }.
lead-forced = Chacun retournera { card-count }.
card-turned = { $seat } retourne { card }.
tableau-reads = { $seat } { $rank ->
    [19] n’a plus rien
   *[other] a maintenant { $hand_fr }
}.
tableau-rearranged = { $seat } a toujours { $hand_fr }.
flower-sacrificed = { $seat } sacrifie { card }…
card-drawn = … et pioche { card }.
checked = { $seat } dit « parole ».
bet-made = { $seat } mise { chips }{ and-all-in }
called = { $seat } suit pour { $amount }{ and-all-in }
raised = { $seat } relance à { $total }{ and-all-in }
folded = { $seat } se couche.
chips-returned = { $seat } reprend { chips } que personne n’a { $amount ->
    [one] suivi
   *[other] suivis
}.
showdown = Abattage
accusation-declined = { $seat } renonce à accuser.
accused = { $seat } accuse { $other_seat } d’avoir usurpé le trône !
fee-paid = { $seat } { $amount ->
    [0] est à tapis, et se fait entendre sans payer
   *[other] paie { chips } pour se faire entendre
}.
witness-turned = Le dessus du paquet révèle { card }.
accusation-upheld = La couronne d’or est là : l’usurpateur tombe !
accusation-fails = Pas de couronne d’or : l’accusation échoue.
pot-taken = Il ne reste que { $seat }, qui ramasse { chips }.
pot-won = { $seat } remporte { which-pot }, soit { chips }, avec { $hand_fr }.
pot-shared = { $seat } partage { which-pot } et reçoit { chips }. Son tableau : { $hand_fr }.
ruined = { $seat } n’a plus de jetons.
rebought = { $seat } reprend une cave de { chips }.
rebuy-declined = { $seat } ne reprend pas de cave.
richest = { $seat } remporte la partie avec { chips }.

## Refus

deck-too-small = Le paquet de 53 cartes suffit pour { $most } joueurs au plus. À { $players }, réglez l’option deck sur 61.
other-question = Ce n’est pas la question. { $asking ->
    [open] Ouvrez la donne.
    [match] Égalisez la mise, ou laissez passer la donne.
    [lead] Annoncez combien de cartes retourner.
    [bet] C’est à vous de miser.
    [last-card] Retournez votre dernière carte, ou sacrifiez d’abord une fleur.
    [accuse] Accusez, ou renoncez.
   *[rebuy] Reprenez une cave, ou renoncez.
}
too-many-cards = Il faut garder une carte pour chaque tour à venir : { $most } au plus.
not-your-flower = Vous ne pouvez sacrifier qu’une de vos fleurs déjà retournées.
stock-empty = Le paquet est vide : aucune fleur ne peut être remplacée.
last-card-turned = Trop tard pour un sacrifice : votre dernière carte est retournée.
facing-a-bet = Il y a une mise : suivez pour { $amount }, relancez ou couchez-vous.
no-bet-to-face = Personne n’a misé : dites « parole » ou misez.
too-short-to-raise = Vous n’avez pas de quoi relancer : suivez ou couchez-vous.
nobody-to-raise = Tous les autres ont fait tapis : suivez ou couchez-vous.
betting-not-reopened = Aucune relance complète depuis que vous avez parlé : suivez ou couchez-vous.
raises-capped = Il y a déjà eu trois relances à ce tour : suivez ou couchez-vous.
amount-is-set = Le seul montant permis est { $amount }.
bad-amount = Le montant doit être compris entre { $least } et { $most }.
