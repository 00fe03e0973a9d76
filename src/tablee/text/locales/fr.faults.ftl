## Faults of the server

paused-by-fault = Le serveur a eu un incident. Le temps s’est arrêté, et la partie est en pause.
table-damaged = La sauvegarde de cette table est abîmée : impossible de l’ouvrir. La personne qui gère le serveur peut la rétablir à partir d’une copie.
game-missing = Le jeu de cette table, « { $game } », est absent de ce serveur ou ne s’y lance plus. Votre partie est conservée, et reprendra dès que la personne qui gère le serveur l’aura rétabli.
log-damaged = Un passage du journal est abîmé et illisible. La partie, elle, est intacte.
trouble-store = Le serveur ne peut pas enregistrer. Rien n’est perdu : la partie va reprendre.
trouble-bot = Un automate ne trouve pas son coup et cherche encore. L’hôte peut confier sa place à quelqu’un.
table-unshown = Un incident empêche d’afficher cette table. La partie est enregistrée : prévenez la personne qui gère le serveur.

## The live socket

bad-move-frame = La trame d’un coup contient « type », « id », « move » et, au besoin, « version » : { $reason }
