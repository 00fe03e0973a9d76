## Reprendre un coup

no-undo = Dans ce jeu, on ne reprend pas un coup.
undo-nothing = Vous n’avez aucun coup à reprendre.
undo-revealed = Trop tard pour reprendre votre dernier coup : quelque chose a été révélé depuis.
undo-secret-choice = Quelqu’un a fait un choix secret depuis votre dernier coup, qui reste donc joué.
undo-pending = Une demande pour reprendre un coup attend déjà sa réponse.
undo-stale = Ce n’est plus votre dernier coup.
undo-closed = Cette demande n’est plus en cours.
undo-not-asked = Seuls ceux qui jouent cette partie ont leur mot à dire.
undo-asked = { $seat } demande à reprendre son coup.
undo-refused = { $seat } refuse : le coup reste joué.
undo-withdrawn = { $seat } renonce à reprendre son coup.
undo-lapsed = La partie a continué : { $seat } ne reprend pas son coup.
move-taken-back = { $since ->
    [0] { $seat } reprend son coup.
    [one] { $seat } reprend son coup, ce qui annule aussi le suivant.
   *[other] { $seat } reprend son coup, ce qui annule aussi les { $since } suivants.
}
undo = Annuler
undo-move-of = { $name } reprend son coup
undo-title = Reprendre un coup ?
undo-since = { $since ->
    [one] Le coup suivant serait annulé lui aussi.
   *[other] Les { $since } coups suivants seraient annulés eux aussi.
}
undo-safe = Rien n’a été révélé depuis.
undo-answering = Vous répondez pour { $names }.
undo-agree = Accepter
undo-refuse = Refuser
undo-withdraw = Renoncer
undo-waiting = { $seat } demande à reprendre son coup. On attend { $names }.
undo-waiting-mine = Pour reprendre votre coup, on attend { $names }.
undone = Annulé :

## Un seul appareil

device-add = Ajouter un joueur sur cet appareil
device-add-help = Vous vous passerez l’appareil à tour de rôle.
device-here = Sur cet appareil
device-name = Joueur { $number }
device-name-of = Nom du joueur { $number }
device-join = Partager cet appareil avec { $name }
device-leave = { $name } joue sur un autre appareil
device-take = Passer l’appareil à { $name }
device-turn-of = Passer l’appareil à { $name }, dont c’est le tour
device-held = { $name } a l’appareil
device-hide = Cacher
device-hide-help = Cacher mes secrets et reposer l’appareil
device-bots-wait = Les automates vous laissent discuter.
device-bots-go = Qu’ils jouent
curtain-pass = Passez l’appareil à
curtain-help = Les autres, regardez ailleurs.
curtain-lift = Je suis { $name }
curtain-board = Voir la table
curtain-since = Depuis votre dernier passage
for-your-eyes = Rien que pour vous

## Un écran commun

no-shared-screen = Ce jeu n’a pas d’écran commun.
no-such-code = Ce code est faux, ou date de plus de dix minutes. Demandez-en un autre à la table, sous « Afficher sur une télé ».
screen = Afficher sur une télé
screen-pitch = La télé montre le plateau en grand, les téléphones gardent les secrets.
screen-help = Ouvrez ce lien sur le grand écran. Il ne montre que ce que tout le monde peut voir.
screen-type = Ou tapez ceci dans le navigateur de la télé, d’ici dix minutes :
screen-here = L’ouvrir sur cet ordinateur
screen-join = Scannez pour jouer
screen-waiting = L’hôte va lancer la partie.
screen-turn = { $count ->
    [one] { $names }, à vous !
   *[other] On attend { $names }
}
screen-debate = La table délibère
screen-over = La partie est terminée
