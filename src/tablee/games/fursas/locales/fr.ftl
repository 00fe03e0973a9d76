game-title = Les Fursas
game-pitch = La table du meneur de jeu pour Les Chants de Loss. Elle lance le dé, fait les comptes et déplace les pièces de chance : à vous l’histoire.
game-credits = Les Chants de Loss est un jeu de rôle d’Axelle Bouet, Alysia Lorétan et Émilie Latieule. Cette table n’est pas officielle ; ses textes et ses dessins sont les nôtres.

option-die = Le dé
option-die-help = Ouvert : sur un 10, on ajoute un second d10 ; sur un 1, on en retranche un. C’est une déduction : changez-la si votre livre dit autrement.
option-die-open = d10 ouvert
option-die-plain = d10 simple
option-exploit_step = Coût d’un Exploit
option-exploit_step-help = Ce que chaque Exploit ajoute à la Difficulté. Le 5 est une déduction.
option-exploit_rule = Exploits manqués
option-exploit_rule-help = Tout ou rien : l’action échoue avec eux. Un par un : elle réussit à la Difficulté de base, et chaque palier au-dessus donne un Exploit. C’est une déduction.
option-exploit_rule-all = Tout ou rien
option-exploit_rule-each = Un par un

## The shell, in this game's words

play = Mener une séance
start = Ouvrir la séance
host = MJ
default-name = MJ
players-range = Un MJ et 1 à 8 joueurs
setting-players = Places, avec celle du MJ
setting-players-help = Les retardataires et les joueurs sans téléphone s’ajoutent en cours de séance.
waiting-for-start = Vous avez une place. Le MJ va ouvrir la séance.
host-decides = C’est le MJ qui choisit.
latecomer-watching = Pour jouer, demandez au MJ de vous ajouter.
rematch = Séance suivante
match-over = La séance est terminée.
log-title = Les Fursas : journal de séance

## Pieces of sentences

some-fursas = { $count ->
    [one] { $count } Fursa
   *[other] { $count } Fursas
}
the-pool = { $reserve ->
    [gm] la réserve du MJ
   *[common] la réserve commune
}
paid-with = { $reserve ->
    [personal] son Fursa personnel
   *[other] un Fursa de { the-pool }
}
the-test = { $named ->
    [0] un Test
   *[1] « { $what } »
}
the-story = { $named ->
    [0] .
   *[1] {""} : { $what }
}
the-verdict = { $private ->
    [1] En secret,{" "}
   *[0] {""}
}{ $by ->
    [figure] { $figure }
   *[seat] { $seat }
} { $success ->
    [1] réussit
   *[0] rate
} { the-test }
the-exploits = { $exploits ->
    [0] {""}
   *[other] {" "}Exploits réussis : { $won } sur { $exploits }.
}
the-sum = { $base } + { $entered ->
    [1] vrai dé
   *[0] dé
} { $die }{ $bonuses ->
    [0] {""}
   *[other] , bonus +{ $bonuses }
}{ $penalties ->
    [0] {""}
   *[other] , malus −{ $penalties }
}{ $boost ->
    [0] {""}
   *[other] , Fursas +{ $boost }
}

## Events

evening-begins = Séance { $evening }
scene-begins = Scène { $scene }{ $named ->
    [0] {""}
   *[1] {""} : { $title }
}
evening-ended = Le MJ lève la séance.
notes-kept = Notes du MJ : { $notes }
player-arrived = { $seat } rejoint la table.
character-named = { $seat } incarne { $name }.
player-left = { $seat } quitte la table.
test-called = { $seat } doit tenter { the-test }, Difficulté { $difficulty }.
test-called-hidden = { $seat } doit tenter { the-test }, à Difficulté cachée.
hidden-difficulty = La Difficulté cachée : { $difficulty }.
test-withdrawn = Test retiré pour { $seat }.
test-rolled = { the-verdict } : { $total } contre { $needed } ({ the-sum }).{ the-exploits }
test-rolled-hidden = { the-verdict } : { $total } contre une Difficulté cachée ({ the-sum }).{ the-exploits }
test-settled = { the-verdict }.{ the-exploits }
roll-corrected = Le MJ corrige un jet fait par { $seat }.
fursas-staked = { $seat } engage { $reserve ->
    [personal] son Fursa personnel
   *[other] { some-fursas } de { the-pool }
}.
fursas-taken-unseen = Le MJ emporte { $reserve ->
    [personal] son Fursa personnel
   *[other] { some-fursas } de sa réserve
} derrière l’écran.
fursas-gained = { $reserve ->
    [personal] { $seat } retrouve un Fursa personnel.
    [gm] La réserve du MJ gagne { some-fursas }.
   *[common] La réserve commune gagne { some-fursas }.
}
fursas-returned = { $reserve ->
    [personal] { $seat } reprend son Fursa personnel.
   *[other] De retour dans { the-pool } : { some-fursas }.
}
fursas-lost = { some-fursas } { $count ->
    [one] est perdu
   *[other] sont perdus
} : { $reserve ->
    [personal] { $seat } en a déjà un
   *[other] { the-pool } est pleine
}.
pool-emptied = La Scène s’achève, et { the-pool } perd { some-fursas }.
pool-corrected = Correction : { the-pool } passe de { $before } à { $count }.
personal-corrected = Correction : { $seat } { $count ->
    [0] n’a pas de
   *[other] a son
} Fursa personnel.
exploit-converted = { $seat } renonce à l’effet d’un Exploit, contre un Fursa.
exploit-countered = { $seat } annule l’effet d’un Exploit réussi par { $target_seat }, avec { paid-with }.
effect-set = « { $name } » s’applique désormais { $on ->
    [players] à tous les joueurs
    [figure] à { $figure }
    [figures] aux PNJ
   *[player] à { $target_seat }
} ({ kind-name }{ $points ->
    [0] {""}
   *[other] , { $sign }{ $points }
}).
effect-lifted = « { $name } » prend fin.
effect-cancelled = { $seat } annule { $kind ->
    [situation] un modificateur
    [ability] une Augmentation Gratuite
   *[named] « { $name } »
} pour une Action, avec { paid-with }.
kind-name = { $kind ->
    [situation] modificateur de situation
    [range] modificateur de distance
    [constant] capacité constante
    [material] capacité matérielle
   *[ability] capacité ou effet spécial
}
flaw-rewarded = { $seat } joue une faiblesse{ the-story }
disaster-struck = Un Désastre frappe { $seat }{ the-story }

## Refusals

gm-only = Seul le MJ peut faire cela.
gm-stays = Le MJ ne peut pas quitter la table, seulement lever la séance.
gm-never-converts = Le MJ ne transforme jamais un Exploit en Fursa.
players-only = Cela vaut pour un joueur, pas pour le MJ.
figures-are-the-gms = Seul le MJ a des PNJ et fait des jets secrets.
not-your-character = Seul le MJ peut agir pour quelqu’un d’autre.
not-your-test = Ce Test est celui de quelqu’un d’autre.
player-away = Ce joueur n’est pas à la table.
already-here = Ce joueur est déjà à la table.
test-gone = Ce Test n’est plus sur la table.
test-not-rolled = Le dé de ce Test n’a pas encore été lancé.
test-already-rolled = Le dé de ce Test a déjà été lancé.
answer-the-call = Le MJ vous demande un Test. Tentez-le ou retirez-le d’abord.
difficulty-imposed = Le MJ a fixé les conditions de ce Test.
base-needed = Indiquez d’abord la valeur de Trait + Talent.
too-many-fursas = Un Test accepte au plus { $most } Fursas, personnel et réserve confondus.
no-personal-fursa = Ce Fursa personnel est déjà dépensé.
one-personal-fursa = On n’a jamais plus d’un Fursa personnel.
pool-short = { $held ->
    [0] Il ne reste aucun Fursa dans { the-pool }.
    [one] Il n’y a qu’un Fursa à prendre dans { the-pool }.
   *[other] Il n’y a que { $held } Fursas à prendre dans { the-pool }.
}
second-face-needed = Un { $face } appelle un second dé : indiquez aussi sa face.
one-face-only = Un { $face } n’appelle pas de second dé.
faces-or-outcome = Indiquez soit les faces obtenues, soit si le Test a réussi.
more-won-than-declared = On ne réussit pas plus d’Exploits qu’on n’en a déclaré : { $exploits }.
won-but-failed = Aucun Exploit ne réussit quand l’action échoue.
already-converted = Un Exploit de ce Test est déjà devenu un Fursa.
conversion-over = Trop tard : un Exploit ne se transforme en Fursa que jusqu’au Test suivant.
no-exploit-left = Il ne reste aucun Exploit réussi à ce Test.
effect-gone = Cet effet n’est plus sur la table.
effect-elsewhere = Cet effet ne s’applique pas à ce Test.
cannot-cancel = Un Fursa ne peut pas annuler cela : { $kind ->
    [range] c’est un modificateur de distance
    [material] cette capacité est matérielle
   *[constant] cette capacité est constante
}.
already-cancelled = C’est déjà annulé pour cette Action.
cancel-for-whom = Cela s’applique à tous les joueurs : précisez pour quel Test ou quel joueur vous l’annulez.
modifier-of-zero = Un modificateur ne peut pas valoir 0.
bad-raises = Une capacité donne de 0 à { $most } Augmentations Gratuites.
too-many-effects = Il n’y a de place que pour { $most } effets. Retirez-en un d’abord.
sheet-full = Il n’y a de place que pour { $most } Tests enregistrés. Supprimez-en un d’abord.
not-saved = Aucun Test enregistré ne porte ce nom.
bad-figure = { $name } est un nombre entier de { $least } à { $most }, pas { $value }.

## tablee simulate

figure-dealt = Fursas distribués au départ
figure-gained-common = Gagnés par la réserve commune
figure-gained-gm = Gagnés par la réserve du MJ
figure-gained-personal = Tirés d’un Exploit réussi
figure-spent-tests = Dépensés en Tests
figure-spent-cancelling = Dépensés en annulations
figure-spent-disasters = Dépensés en Désastres
figure-lost-cap = Perdus faute de place
figure-lost-scene = Perdus en fin de Scène
figure-left = Fursas personnels restants
figure-tests = Tests
figure-successes = Tests réussis
simulation-note =
    Une séance n’a pas de vainqueur. Ces chiffres viennent d’habitudes inventées, pas de vrais joueurs :
    - Une séance compte 4 Scènes de 10 Tests : deux sur trois pour un joueur, un sur trois pour le MJ.
    - Trait + Talent vaut 8, 10, 12, 14 ou 16. La Difficulté est de 15 une fois sur deux, sinon de 10 ou 20.
    - Chacun déclare le plus d’Exploits, jusqu’à 2, qui lui laissent 50 % de chances avec au plus 2 Fursas,
      et engage le moins de Fursas possible, en puisant d’abord dans la réserve.
    - Les joueurs annulent un -5 tant que la réserve le permet, et transforment un Exploit dès qu’ils le peuvent.
    - Entre deux Tests, le MJ récompense une faiblesse 1 fois sur 10, pose un -5 pour la Scène 1 fois sur 20,
      et déclenche un Désastre dès que sa réserve atteint 3.
