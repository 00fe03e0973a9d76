## The engine's refusals

unknown-game = Le jeu { $game } n’existe pas. Jeux installés : { $known }.
game-broken = Le jeu { $game }, du paquet { $package }, est inutilisable : { $reason }
game-claimed-twice = Le jeu { $game } est inutilisable : plusieurs paquets revendiquent cet identifiant ({ $packages }). N’en gardez qu’un.
game-displaced = Le paquet { $package } est ignoré : l’identifiant de son jeu, { $game }, est celui d’un jeu de Tablée. Donnez-lui-en un autre.
bad-players = { $game } se joue de { $least } à { $most }, pas à { $value }.
bad-options = Les options s’écrivent par noms et valeurs ; { $value } ne convient pas.
unknown-option = { $game } n’a pas d’option { $option }. { $known ->
    [none] Ce jeu n’a aucune option.
   *[other] Ses options : { $known }.
}
bad-option = L’option { $option } ne peut pas valoir { $value }. Valeurs admises : { $expected }.
bad-seed = Une graine est un entier de 100 chiffres au plus ; { $value } ne convient pas.
bad-seat = La place { $value } n’existe pas : elles vont de 0 à { $last }.
bad-seconds = Une durée est un nombre de secondes positif ou nul ; { $value } ne convient pas.
unknown-bot = L’automate { $level } n’existe pas. Niveaux : { $known }.
bad-move = Un coup est un objet doté d’un « type » ; { $value } ne convient pas.
unknown-move = Le coup { $type } n’existe pas dans ce jeu. Ses coups : { $known }.
unknown-argument = Le coup { $type } n’admet pas { $argument }.
missing-argument = Il manque « { $argument } » au coup { $type }. Valeurs admises : { $expected }.
bad-argument = Dans le coup { $type }, « { $argument } » ne peut pas valoir { $value }. Valeurs admises : { $expected }.
not-your-turn = Ce n’est pas à vous de jouer.
move-not-allowed = Ce coup n’est pas permis pour l’instant.
match-over = La partie est terminée.
no-campaign = { $game } ne se joue pas en campagne.
campaign-over = La campagne est terminée.
bad-seats = Les présents forment une liste de numéros de place distincts ; { $value } ne convient pas.
seat-skipped = Un nouveau venu prend la première place inutilisée, soit la place { $next }.
too-few-present = Il faut au moins { $least } présents, et non { $present }.
game-master-absent = Le meneur de jeu, à la place 0, doit être présent.
match-open = Une partie est lancée et n’a pas été conclue. Une campagne ne change de paquet qu’entre deux parties.
not-the-open-match = Ce n’est pas la dernière partie lancée par la campagne.
figure-seconds = Durée, en secondes de jeu
no-record = Cette partie n’a pas été jouée depuis le début : elle n’a pas d’enregistrement.
bad-record = Ce n’est pas l’enregistrement d’une partie : { $reason }.
record-format = Cet enregistrement est au format { $value }, or cette version de Tablée lit le format { $known }.
record-input-refused = L’enregistrement ne se rejoue plus : l’entrée { $number } est refusée. { $reason } (Règles en version { $recorded } à l’époque, { $current } aujourd’hui.)
record-differs = L’enregistrement ne se rejoue plus : il mène à une autre position. (Règles en version { $recorded } à l’époque, { $current } aujourd’hui.)

## The server's refusals

bad-json = Le corps de la requête n’est pas un objet JSON envoyé en application/json.
# $reason is in English, so it is left out.
bad-field = { $problem ->
    [missing] Il manque le champ « { $field } ».
    [unknown] Le champ « { $field } » n’existe pas.
   *[value] La valeur du champ « { $field } » ne convient pas.
}
too-large = La requête dépasse { $most } octets.
no-such-route = Il n’y a rien à cette adresse.
wrong-method = Cette adresse n’accepte pas cette méthode.
no-such-table = Cette table n’existe pas. Vérifiez que le lien est complet.
unknown-pack = Ce serveur ne propose pas le paquet { $pack } pour ce jeu. { $known ->
    [none] Il n’a que celui d’origine.
   *[other] Ses paquets : { $known }.
}
table-too-new = Cette table a été enregistrée par une version plus récente de Tablée. Mettez le serveur à jour pour l’ouvrir.
unknown-language = La traduction { $language } n’existe pas.
token-needed = Il faut un jeton, envoyé sous la forme « Authorization: Bearer JETON ».
bad-token = Ce lien ne vous donne plus de place à cette table.
host-only = C’est à l’hôte de le faire.
seat-only = Il faut avoir une place à table pour cela.
not-your-seat = Cette place n’est pas la vôtre.
name-or-bot = Indiquez soit un nom, soit un niveau d’automate.
name-empty = Un nom doit comporter au moins un caractère visible.
name-too-long = Un nom compte { $most } caractères au plus.
text-unprintable = Ce texte contient un caractère de contrôle, impossible à afficher.
chat-empty = Le message est vide.
chat-too-long = Un message compte { $most } caractères au plus.
no-whispers = { $game } se joue sans apartés.
whisper-to-self = Un aparté s’adresse à quelqu’un d’autre que vous.
whisper-to-bot = { $name } est un automate : il ne lit pas les apartés.
bot-has-no-link = { $name } est un automate : il n’a pas de lien.
between-matches = Vous pourrez ajouter une place une fois cette partie terminée.
ask-the-host = La partie a commencé. Demandez à l’hôte de vous ajouter une place et de vous en envoyer le lien.
game-master-is-no-bot = Un automate ne peut pas prendre la place du meneur de jeu.
campaign-table = Cette table conserve une campagne : elle ne change pas de jeu. Ouvrez-en une autre pour cela.
no-turn-clock = { $game } se joue sans temps de réflexion.
no-chronicle = { $game } ne tient pas de chronique.
no-such-match = Cette table n’a pas cette partie à montrer.
table-full = Toutes les places sont prises. Vous pouvez tout de même regarder.
seat-empty = Cette place est libre.
already-started = La partie a déjà commencé.
not-started = La partie n’a pas encore commencé.
not-over = La partie n’est pas terminée.
too-few-players = Il faut être au moins { $least } pour ce jeu, et vous êtes { $seated }. Invitez quelqu’un ou ajoutez un automate.
too-many-seated = Vous êtes { $seated } à table, et il n’y aurait que { $players } places. Libérez-en d’abord une.
table-paused = L’hôte a mis la partie en pause.
stale-move = Trop tard : la partie a avancé depuis votre choix, ce coup n’a donc pas été joué.
future-version = Cette table n’en est pas encore à la version { $version }.
store-unavailable = Le serveur n’a pas pu enregistrer. Réessayez : rien ne sera joué deux fois.
server-error = Le serveur a rencontré une erreur. Votre partie est restée telle qu’avant cette requête.
bad-hello = La première trame doit être un « hello », comme l’indique le manuel de l’API.

## What the table adds to a game's log

seat-handed-over = { $name } remplace { $former }.
seat-added = { $name } rejoint la campagne.
seat-withdrawn = Finalement, { $name } ne rejoint pas la campagne.
link-reissued = L’hôte a créé un nouveau lien pour { $name }. L’ancien ne fonctionne plus.
host-link-reissued = L’hôte a reçu un nouveau lien depuis le serveur. L’ancien ne fonctionne plus.
pack-adopted = À partir de cette partie, la campagne utilise un autre paquet.
pack-kept = La version du paquet que propose le serveur ne convient pas à cette campagne, qui garde la sienne.
clock-ran-out = Temps écoulé pour { $seat } : un automate a joué à sa place.
paused = La partie est en pause.
paused-by-restart = Le serveur a redémarré. Le temps s’est arrêté avec lui, et la partie est en pause.
log-title = Partie { $match }
resumed = La partie reprend.
