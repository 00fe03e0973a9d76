## Conseils : refus et lignes du journal

no-hints = Ce jeu ne propose pas de conseils.
hints-off = Les conseils sont désactivés à cette table. L’hôte peut les activer.
hint-no-question = Vous n’avez rien à décider pour l’instant.
hint-stale = La partie a avancé pendant la recherche du conseil.
hints-turned-on = L’hôte active les conseils, pour tout le monde.
hints-turned-off = L’hôte désactive les conseils.
