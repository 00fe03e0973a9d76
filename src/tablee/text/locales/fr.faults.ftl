## Faults of the server

paused-by-fault = Le serveur a eu un incident. Le temps s’est arrêté, et la partie est en pause.
table-damaged = La sauvegarde de cette table est abîmée : impossible de l’ouvrir. La personne qui gère le serveur peut la rétablir à partir d’une copie.

## The live socket

bad-move-frame = La trame d’un coup contient « type », « id », « move » et, au besoin, « version » : { $reason }
