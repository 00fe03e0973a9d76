## Limits

bad-request = Cette requête n’est pas du HTTP valide.
too-deep = Le JSON de la requête dépasse { $most } niveaux d’imbrication.
head-too-large = L’adresse et les en-têtes de la requête dépassent { $most } octets. Essayez d’effacer les cookies de ce site.
too-slow = La requête a mis plus de { $most } secondes à arriver. Réessayez.
too-many-requests = Votre réseau envoie trop de requêtes. Réessayez dans { $seconds } s.
too-much-chat = Votre réseau envoie trop de messages. Renvoyez le vôtre dans { $seconds } s.
too-many-tables = Votre réseau a ouvert beaucoup de tables. Vous pourrez en ouvrir une autre dans { $seconds } s.
too-many-guesses = Trop d’essais infructueux depuis votre réseau. Réessayez dans { $seconds } s.
too-many-connections = Votre réseau a trop de connexions à ce serveur. Fermez les onglets qui ne vous servent plus.
table-crowded = Il y a trop de monde autour de cette table. Attendez qu’une place se libère.
server-busy = Le serveur a trop de visiteurs pour le moment. Réessayez dans un instant.
server-full = Ce serveur ne peut plus accueillir de nouvelle table. Prévenez la personne qui s’en occupe.
bots-busy = Les automates sont débordés aux tables de votre réseau. Laissez une partie se terminer, ou jouez sans automates.
wrong-origin = La page d’un autre site ne peut pas se connecter à ce serveur. La personne qui s’en occupe doit peut-être régler --public-url.
metrics-private = Les métriques sont privées. Envoyez le jeton donné au serveur dans TABLEE_METRICS_TOKEN.
request-held = Le serveur demande une courte pause. Rien n’est perdu : la page va réessayer toute seule.
socket-held = { $limit ->
    [table-crowded] Il y a trop de monde autour de cette table.
    [too-many-connections] Votre réseau a trop de pages ouvertes sur ce serveur.
    [too-many-requests] Votre réseau sollicite trop le serveur.
   *[other] Le serveur a trop de visiteurs.
} Vous entrerez dès qu’il y aura de la place.

## The password

password-needed = Ce serveur demande un mot de passe pour ouvrir une table.
wrong-password = Ce n’est pas le bon mot de passe. Attention aux majuscules et aux accents.
password-title = Le mot de passe ?
password-why = Ici, il faut un mot de passe pour ouvrir une table. Demandez-le à la personne qui s’occupe de ce serveur.
password-guests = Vos invités n’en auront pas besoin, et ce navigateur s’en souviendra.
password-changed = Le mot de passe a changé depuis votre dernière table. Demandez le nouveau à la personne qui s’occupe de ce serveur.
password-label = Mot de passe
password-show = L’afficher
password-go = Ouvrir la table
