## Conseils : refus et lignes du journal

no-hints = Ce jeu ne propose pas de conseils.
hints-off = Les conseils sont désactivés à cette table. L’hôte peut les activer.
hint-no-question = Vous n’avez rien à décider pour l’instant.
hint-stale = La partie a avancé pendant la recherche du conseil.
hints-turned-on = L’hôte active les conseils, pour tout le monde.
hints-turned-off = L’hôte désactive les conseils.

## Les conseils dans la page

setting-hints = Conseils
setting-hints-help = Un conseil, c’est le coup qu’un automate jouerait à votre place. Il ne voit que ce que vous voyez.
setting-hints-alone-help = Vous pouvez demander quoi jouer, tant que tous les autres joueurs sont des automates.
hints-for-nobody = Aucun
hints-when-alone = En solo
hints-for-all = Pour tous
hint = Conseil
hint-thinking = Voyons voir…
hint-in-your-place = À votre place :
hint-play = Jouer ce coup

## Les conseils dans un terminal

terminal-help-hint = Demander ce qu’un automate jouerait à votre place
terminal-hint = Conseil : { $move }

## Les niveaux des automates

setting-bots = Automates pour les places libres
level-random = Au hasard
level-random-help = N’importe quel coup. Parfait pour découvrir le jeu.
level-easy = Facile
level-easy-help = Du bon sens, sans voir bien loin.
level-normal = Normal
level-normal-help = Un peu d’anticipation à chaque coup.
level-hard = Difficile
level-hard-help = Le plus coriace : chaque coup est mûrement réfléchi.
bot-random = Automate, au hasard
bot-easy = Automate facile
bot-normal = Automate normal
bot-hard = Automate difficile
bot-level-changed = { $name } joue désormais { $level ->
    [random] au hasard
    [easy] au niveau facile
    [normal] au niveau normal
   *[hard] au niveau difficile
}.
level-change = Niveau
level-of = Niveau de { $name }
