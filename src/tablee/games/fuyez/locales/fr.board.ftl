## Cards

shape-straight = ligne droite
shape-bend = virage
shape-junction = embranchement
shape-crossing = carrefour
shape-dead-end = cul-de-sac
side-N = en haut
side-E = à droite
side-S = en bas
side-W = à gauche
card-open = { $shape }, ouverture { $sides }

## Lobby

measures = { $rows } rangées jusqu’à la sortie, { $seconds } s par phase.
measures-endless = { $seconds } s par phase.
team = Équipe { $team }
team-of = { $name } joue dans
seat-number = La place { $number }

## Board

maze = Le labyrinthe
runners = Les joueurs, dans l’ordre du tour
mute = Couper le son
doomed = Va s’effondrer
deck-holds = Pioche : { $cards }
effects-out = Effets sortis jusqu’à la fin de la phase
effects-listed = Sortis jusqu’à la fin de la phase : { $effects }.
actions-left = Actions : { $actions }
getting-ready = Choisit…
plays-first-short = Commence
is-ready = En place
on-row = Rangée { $row }
fate-running = Encore dedans
fate-escaped = Dehors !
fate-fallen = Dans l’abîme
stands-here = { $name } s’y trouve.
card-tells = Pour { $name } : « { $text } »
count-on-you = Jouez, vite !
count-on = Vite, { $name } !
will-fall = { $rows ->
    [one] 1 rangée va tomber
   *[other] { $rows } rangées vont tomber
}
rows-to-go = { $rows ->
    [0] Tout près
    [one] À 1 rangée
   *[other] À { $rows } rangées
}
ask-act = { $actions ->
    [one] Encore une action
   *[other] { $actions } actions
}
about-doomed = Cette rangée tombera quand le sablier sera vide.
about-safe = Cette rangée survivra à la phase en cours.
about-exit-title = La sortie
about-exit = Elle est ouverte de tous les côtés et accueille tout le monde.
about-wall-title = Un mur
about-wall = Impossible de le franchir, de le tourner ou de le retirer. Il disparaît à la fin de la phase.
about-sand-title = Le sablier
about-sand = Quand il est vide, on finit le tour, puis les rangées fissurées tombent : une de plus à chaque phase.
about-deck-title = La pioche
about-deck = Dès que sa dernière carte est jouée, la dernière rangée s’effondre pour la reconstituer.

lit-above = Encore plus haut
lit-below = Encore plus bas
target-move = Aller en { $cell }
target-lay = Poser la carte en { $cell }
target-turn = Tourner la carte pour { $cell }
target-left = Faire pivoter { $cell } à gauche
target-right = Faire pivoter { $cell } à droite
target-grab = Empoigner le pion en { $cell }
target-remove = Retirer { $cell }
target-wall = Dresser le mur en { $cell }
target-sink = Engloutir { $cell }
target-rope = Tirer { $name }
target-pull = Tirer le pion en { $cell }

## Dock

ask-stand = Orientez votre carte
hint-stand-first = On fuit vers le haut. Vous jouez en premier, dès que tous sont en place.
hint-stand = On fuit vers le haut. Le sablier part quand tous sont prêts.
hint-act = Une flèche pour courir, la pioche pour bâtir.
hint-stuck = Aucun chemin libre : piochez, ou faites pivoter une carte.
hint-doomed = Votre rangée va tomber : passez les pointillés !
ask-card = Carte { $cell }
hint-card = Tournez-la, retirez-la ou empoignez son pion.
ask-left = Quelle carte tourner à gauche ?
hint-left = N’importe laquelle, même sous un pion.
ask-right = Quelle carte tourner à droite ?
hint-right = N’importe laquelle, même sous un pion.
ask-grab = Qui empoigner ?
hint-grab = Vous échangez vos places, pour deux actions.
ask-remove = Quelle carte retirer ?
hint-remove = Elle retourne dans la pioche, pour deux actions.
ask-lay = Posez votre carte
hint-lay = Orientez-la, puis touchez une case.
hint-of-effect = { $effect } ! { $hint }
ask-wall = Où se dresse le mur ?
hint-wall = Touchez une case allumée.
ask-sink = Quelle carte est engloutie ?
hint-sink = Touchez une carte allumée.
ask-rope = Quel pion tirer ?
hint-rope = Touchez un pion allumé.
ask-pull = Où le tirer ?
hint-pull = Touchez une flèche.
ask-leap = Le sol se dérobe !
hint-leap = Vous avez un déplacement gratuit.
you-escaped = Vous êtes dehors, mais pouvez encore compter.
you-fallen = Votre pion est tombé ; vous pouvez encore compter.
do-stand = En place !
do-count = Compter ! 5, 4…
do-leap = Sautez !
do-draw = Piocher
do-left = Pivoter
do-right = Pivoter
do-left-in-full = Pivoter à gauche
do-right-in-full = Pivoter à droite
do-grab = Empoigner
do-remove = Retirer
do-pass = Passer

## The end

end-team = L’équipe { $team } l’emporte !
own-pace = rythme { $pace }
pace-suits = Le rythme { $pace } convient à cette table. On y retourne ?
pace-more = La table a joué moins vite que ne le prévoit le rythme { $pace }. Le rythme { $suggested } lui donnerait le sable qu’il lui faut.
pace-less = La table a joué plus vite que ne le prévoit le rythme { $pace }. Le rythme { $suggested } lui laisserait moins de sable.
rematch-at = Rejouer au rythme { $pace }
records = Records
records-help = Sur ce serveur, avec autant de joueurs et autant de sable.
this-escape = cette partie
phases = { $phases ->
    [one] { $phases } phase
   *[other] { $phases } phases
}
end-endless = { $phases ->
    [0] Le premier effondrement a tout emporté.
    [one] Une phase tenue !
   *[other] { $phases } phases tenues !
}
## Rules

rule-aim = Gagnez la sortie, tout en haut, par un labyrinthe que vous posez en courant. Le sablier n’attend personne, et chaque fois qu’il se vide, le sol s’effondre un peu plus derrière vous.
rules-turn = Votre tour : deux actions
rule-draw-title = Piocher.
rule-draw = Une carte terrain se pose aussitôt, dans le sens voulu. Elle doit prolonger un chemin et s’accorder avec ses voisines ; sinon, elle passe sous la pioche. Un effet s’applique aussitôt.
rule-move-title = Se déplacer.
rule-move = D’une carte, par un chemin ouvert des deux côtés. Un seul pion par carte.
rule-rotate-title = Faire pivoter.
rule-rotate = N’importe quelle carte terrain, d’un quart de tour, même sous un pion. C’est ainsi qu’on sort d’un cul-de-sac.
rule-grab-title = Empoigner (deux actions).
rule-grab = Échangez votre place avec le pion d’une carte reliée à la vôtre.
rule-remove-title = Retirer (deux actions).
rule-remove = Une carte sans pion retourne dans la pioche.
rule-pass-title = Passer.
rule-pass = Votre tour s’arrête.
rule-count-title = Le compte à rebours.
rule-count = Si vous ne faites rien pendant 5 secondes, tout autre joueur peut compter de 5 à zéro. Agissez, ou votre tour est perdu.
rules-collapse = L’effondrement
rule-sand-title = Le sablier est vide.
rule-sand = Le tour se termine sous compte à rebours. Puis la dernière rangée tombe ; deux la fois suivante, puis trois… Des fissures les signalent.
rule-leap-title = Un dernier bond.
rule-leap = Un pion sur une rangée qui tombe a un déplacement gratuit vers une carte qui reste. Faute de quoi, il est éliminé.
rule-deck-title = Plus de cartes.
rule-deck = La dernière rangée tombe sur-le-champ et devient la pioche.
rules-modes = Quatre façons de jouer
rule-race-title = Course.
rule-race = Le premier pion sur la sortie l’emporte. À trois ou plus, le sort désigne qui commence ; plus on joue tard, plus on part près du milieu.
rule-teams-title = Équipes.
rule-teams = La première équipe dont tous les pions sont sortis l’emporte.
rule-coop-title = Coopération.
rule-coop = Vous ne gagnez que si tout le monde sort.
rule-endless-title = Aucune échappatoire.
rule-endless = Il n’y a pas de sortie. Tenez le plus de phases possible.
rules-effects = Les effets des cartes de Tablée
rule-wall-title = Mur.
rule-wall = Deux murs se dressent au plus près de la sortie, jusqu’à la fin de la phase.
rule-tremor-title = Secousse.
rule-tremor = Le sablier perd un sixième de phase.
rule-stumble-title = Faux pas.
rule-stumble = Votre tour s’arrête, et le prochain n’aura qu’une action.
rule-whirl-title = Tourbillon.
rule-whirl = Les cartes voisines de votre pion pivotent d’un quart de tour à droite.
rule-crevasse-title = Crevasse.
rule-crevasse = La carte libre la plus proche de la sortie retourne dans la pioche.
rule-reprieve-title = Répit.
rule-reprieve = Le sablier gagne un sixième de phase, s’il n’est pas déjà vide.
rule-sprint-title = Second souffle.
rule-sprint = Deux actions de plus ce tour-ci.
rule-torch-title = Torche.
rule-torch = Prenez deux cartes terrain : posez-en une, l’autre va sous la pioche.
rule-rope-title = Corde.
rule-rope = Déplacez d’une carte le pion de votre choix.
rules-keys = Au clavier
rule-keys = Les flèches déplacent votre pion. D pioche ; L et R tournent alors la carte, les flèches choisissent la case et Entrée la pose. L et R font aussi pivoter la carte sous votre pion, ou celle que vous encadrez avec Maj et les flèches ; X retire cette carte et G empoigne son pion. Échap annule le cadre. P passe, C lance le compte à rebours et M coupe le son.
