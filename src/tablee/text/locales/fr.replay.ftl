## Revoir une partie

replay = Rediffusion
replay-watch = Revoir la partie
replay-watch-earlier = Parties précédentes
replay-again = Revoir du début
replay-leave = Quitter
replay-back = Retour à la table
replay-none = Aucune partie ne s’est encore terminée à cette table.
replay-no-move = Vous revoyez une partie : on ne peut rien y jouer.
replay-table-waits = C’est à vous de jouer à la table.

replay-play = Lecture
replay-pause = Pause
replay-first = Aller au début
replay-previous = Étape précédente
replay-next = Étape suivante
replay-last = Aller à la fin
replay-scrubber = Moment de la partie
replay-step = Étape { $step } sur { $last }
replay-speed = Vitesse : { $speed }
replay-keys = Les flèches gauche et droite font défiler les étapes, ou les manches avec Maj. Espace lance ou suspend la lecture. Début et Fin mènent à chaque bout.

replay-programme = Que regarder ?
replay-through = Point de vue
replay-all = Cartes sur table
replay-spectator = Public
replay-own-seat-only = Dans une campagne, chacun ne voit que ses propres secrets.
replay-matches = Les parties de cette table
replay-match = Partie { $match }
replay-won-by = Remportée par { $names }
replay-secrets = Secrets
replay-no-secret = Rien de caché.
replay-log-cut = Pour lire ce qui précède, revenez en arrière dans la partie.
replay-told-to = En secret, à { $names } : « { $told } »

replay-share = Partager
replay-link = Lien vers ce moment
replay-link-help = Il ouvre l’étape { $step }, telle que vous la voyez. Il permet aussi de regarder la table.
replay-link-campaign = Il ouvre l’étape { $step }, où chacun ne voit que ses propres secrets. Il permet aussi de regarder la table.
replay-link-file = Il fonctionne sur cet ordinateur, tant que ce fichier est ouvert. Pour montrer la partie à quelqu’un, envoyez-lui le fichier.
replay-record = Enregistrement
replay-record-help = Toute la partie en un fichier, noms et secrets compris. La commande « tablee replay » permet de l’ouvrir.
replay-download = Télécharger l’enregistrement

no-such-step = Les étapes de cette partie vont de 0 à { $last }.
step-damaged = L’étape { $step } est endommagée : impossible de l’afficher.
record-withheld = L’enregistrement d’une campagne contient ses secrets : il reste sur le serveur.
