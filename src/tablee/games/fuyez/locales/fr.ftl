game-title = FUYEZ
game-pitch = Posez le labyrinthe carte après carte, contre la montre, pendant que le sol s’effondre de plus en plus vite derrière vous. Seul, en rivaux ou tous ensemble : fuyez !
game-credits = D’après un prototype à imprimer, présenté par son auteur sur le forum de Tric Trac. Cette version n’est pas officielle ; ses cartes, ses effets et ses dessins sont les nôtres.

## Options

option-mode = Mode
option-mode-help = Le premier dehors ; la première équipe dehors ; tous dehors ensemble ; ou pas de sortie, et un record à battre.
option-mode-race = Course
option-mode-teams = Équipes
option-mode-coop = Coopération
option-mode-endless = Aucune échappatoire
option-teams = Équipes
option-teams-help = L’équipe de chaque place. Par défaut, il y en a deux, en alternance.
option-level = Niveau
option-level-help = Classique est le réglage de l’auteur ; les autres donnent une fuite d’une dizaine de minutes.
option-level-classic = Classique
option-level-easy = Facile
option-level-normal = Normal
option-level-hard = Difficile
option-pace = Rythme
option-pace-help = Multiplie la durée du sablier. À 1,5, vous avez moitié plus de temps : idéal pour débuter.
option-distance = Rangées jusqu’à la sortie
option-distance-help = De 4 à 60. Si la case est vide, le niveau décide.
option-phase_seconds = Secondes par phase
option-phase_seconds-help = De 20 à 600. Si la case est vide, le niveau décide.
option-placement = Pose des cartes
option-placement-help = Stricte : elle doit s’accorder avec toutes ses voisines. Libre : il suffit qu’elle prolonge un chemin.
option-placement-strict = Stricte
option-placement-loose = Libre
teams-miscounted = L’option « teams » doit donner une équipe par place : elle en donne { $listed } pour { $players }.
teams-need-two = Il faut au moins deux équipes, donc au moins deux joueurs.

## Simulations

figure-phases = Phase atteinte
figure-saved = Pions sortis
simulation-note = Les automates prennent le temps d’un joueur : 3 s par action, 5 s pour piocher et poser, 1 s entre deux tours. Des joueurs plus vifs ou plus lents obtiendront d’autres chiffres.

## Refusals

not-your-card = Ce n’est pas la carte que vous avez en main.
no-refuge = Le déplacement gratuit doit suivre un chemin jusqu’à une carte libre qui ne tombe pas.
not-offered = L’effet ne le permet pas. Choisissez une case allumée.
count-runs = Un compte à rebours est déjà lancé.
count-before-start = Pas de compte à rebours avant que le sablier soit lancé.
count-on-yourself = Vous ne pouvez pas compter contre vous-même.
count-too-soon = Un joueur a 5 secondes devant lui avant qu’on puisse compter.
needs-two-actions = Il faut deux actions, et il ne vous en reste qu’une.
out-of-reach = On n’empoigne qu’un pion d’une carte voisine, reliée à la sienne par un chemin.
one-card-at-a-time = Un pion se déplace vers une carte voisine de la sienne.
no-path = Aucun chemin n’y mène : il doit être ouvert sur les deux cartes.
card-occupied = Un pion occupe cette carte.
not-terrain = Il n’y a pas de carte terrain ici. On ne touche ni aux murs ni à la sortie.
no-ground = On ne pose rien là où le sol s’est effondré, ni au-delà de la sortie.
cell-taken = Cette case n’est pas vide.
continues-nothing = Une carte doit prolonger un chemin ouvert d’une carte terrain.
paths-disagree = La carte doit s’accorder avec toutes les cartes terrain qu’elle touche.
other-question = { $stage ->
    [stand] Orientez d’abord votre carte de départ.
    [lay] Posez d’abord la carte piochée.
    [pick] Choisissez d’abord la case de l’effet.
    [pull] Déplacez d’abord un pion pour l’effet.
    [leap] Le sol s’effondre : faites votre déplacement gratuit.
   *[act] Ce n’est pas une des actions du tour.
}
## Events

plays-first = Le sort désigne { $seat }, qui jouera en premier et part au plus loin de la sortie.
first-card = Carte de départ pour { $seat } : { $card }.
stood = { $seat } est en place.
phase-begins = Phase { $phase }
drew-terrain = { $seat } pioche : { $card }.
drew-effect = { $seat } pioche : { $card } !
laid = { $seat } pose une carte en { $cell } : { $card }.
fits-nowhere = La carte ne se pose nulle part et passe sous la pioche : { $card }.
put-under = Une carte passe sous la pioche : { $card }.
moved = { $seat } court en { $cell }.
pulled = On tire { $seat } jusqu’en { $cell }.
leapt = { $seat } bondit en { $cell }, juste à temps !
grabbed = { $seat } empoigne { $other_seat } et prend sa place.
removed = { $seat } retire la carte en { $cell }.
passed = { $seat } passe.
stopped = { $seat } s’arrête là.
sank = La carte en { $cell } est engloutie et retourne dans la pioche.
wall-rose = Un mur se dresse en { $cell }.
count-started = { $seat } lance le compte à rebours contre { $other_seat }.
counted-out = Zéro ! { $seat } perd la fin de son tour.
sand-out = Le sablier est vide ! { $seat } finit son tour, puis le sol s’effondre.
deck-out = Plus de cartes : la dernière rangée cède !
fell = { $seat } tombe dans l’abîme !
escaped = { $seat } atteint la sortie !
race-won = { $seat } sort en tête et l’emporte.
team-won = Toute l’équipe est dehors : victoire pour { $seat } et son camp.
all-lost = L’abîme l’emporte.
rotated = { $seat } fait pivoter { $cell } vers la { $way ->
    [left] gauche
   *[right] droite
}.
rows-fell = { $rows ->
    [one] Une rangée s’effondre !
   *[other] { $rows } rangées s’effondrent !
}
all-saved = { $players ->
    [one] Enfin dehors !
   *[other] Tout le monde est dehors !
}
some-saved = { $saved ->
    [0] Personne n’en réchappe.
    [one] Un seul pion sauvé sur { $players }.
   *[other] Seulement { $saved } pions sauvés sur { $players }.
}
endless-over = Le dernier pion est tombé. Phases tenues : { $phases }.
