game-title = Devine
game-pitch = Devinez le nombre secret du joueur suivant.
game-credits = Un jouet pour les tests de Tablée.

option-highest = Plus grand nombre
option-highest-help = Les nombres vont de 1 à celui-ci.
option-order = Ordre du jeu
option-order-help = On devine l’un après l’autre, ou tous à la fois.
option-order-turns = Chacun son tour
option-order-together = Ensemble
option-cooperative = Coopératif
option-cooperative-help = Une bonne réponse fait gagner tout le monde.

move-guess = Proposer
move-pass = Passer
move-knock = Frapper

your-number = Votre nombre est { $number }.
has-played = { $seat } a joué.
number-shown = { $seat } avait { $number }.
chapter-begins = Un nouveau chapitre
wrote = { $seat } écrit : { $text }
bell = La cloche sonne.

too-high = Aucun nombre ne dépasse { $highest }.
motion-lost = La motion { $motion } a été votée, et ce paquet ne l’a pas.

move-vote = Voter
move-thank = Remercier
move-give = Donner à
