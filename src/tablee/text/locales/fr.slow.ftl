## Where a player is wanted: the tab's title, a notification, the home page

call-turn = À vous de jouer
call-turn-of = À vous, pour { $names }
call-clock = Le temps file
call-debate = La table vous attend
call-offer = Une offre pour vous
call-undo = On demande à reprendre un coup
call-whisper = Un message privé

## My tables

your-tables = Vos tables
tables-calling = { $count ->
    [one] Une table vous attend
   *[other] { $count } tables vous attendent
}
tables-stale = Le serveur ne répond pas : cette liste n’est peut-être plus à jour.
more-tables = { $count ->
    [one] Une autre table
   *[other] { $count } autres tables
}
a-campaign = Campagne
playing-with = Avec { $names }
playing-as = Vous jouez { $names }
stage-unknown = Ouvrez-la pour voir
stage-lobby = { $taken ->
    [one] En préparation : { $taken } place prise sur { $seats }
   *[other] En préparation : { $taken } places prises sur { $seats }
}
stage-waiting = On attend { $names }
stage-playing = En cours
stage-paused = En pause
stage-between = Entre deux parties
stage-over = Terminée
stage-won = Terminée : vous avez gagné
stage-won-by = { $count ->
    [one] Terminée : { $names } l’emporte
   *[other] Terminée : { $names } l’emportent
}
stage-unseated = Votre lien ne donne plus de place
stage-gone = N’existe plus sur ce serveur
stage-unreadable = Ce serveur ne peut pas l’ouvrir
forget-table = Oublier cette table
forget-table-of = Oublier cette table ({ $game })
forget-table-help = La partie continue, mais ce navigateur n’y aura plus sa place. Pour revenir, gardez ces liens, ou demandez-en un nouveau à l’hôte.
forget-campaign-help = Ce navigateur détient peut-être votre seule clé pour cette campagne. Copiez d’abord ces liens en lieu sûr : ils vous y ramènent, sur n’importe quel appareil.
forget-campaign-tick = J’ai gardé mes liens, ou je quitte cette campagne pour de bon
key-of-seat = Lien pour { $name }
key-of-host = Lien de l’hôte
keep-table = La garder
table-forgotten = Table oubliée ({ $game }).
restore-table = La récupérer
learn-first = Apprendre en 5 minutes
learn-again = Apprendre
open-link = Ouvrir un lien
open-link-short = Rejoindre
open-link-help = Collez une invitation, ou votre lien personnel vers une place que vous occupez dans un autre navigateur.
open-link-go = Ouvrir
link-unreadable = Ce n’est pas le lien d’une table. Copiez-le en entier, puis collez-le de nouveau.
link-not-here = Cette table n’est pas sur ce serveur. Le lien vient peut-être d’un autre Tablée.

## This device's settings

comforts = Réglages
comfort-on = Oui
comfort-off = Non
theme = Thème
theme-auto = Automatique
theme-light = Clair
theme-dark = Sombre
sounds = Sons
sounds-help = Un carillon quand on vous attend, sauf si vous êtes déjà en train de jouer.
notify = Notifications
notify-help = Quand on vous attend à l’une de vos tables. Tablée doit rester ouvert, même en arrière-plan.
notify-needs-https = Les navigateurs ne les permettent qu’en https, et cette adresse est en simple http. Le titre de l’onglet et le carillon vous préviennent quand même.
notify-needs-install = Sur iPhone ou iPad, ajoutez d’abord Tablée à l’écran d’accueil, puis activez-les depuis l’application.
notify-impossible = Ce navigateur n’en propose pas. Le titre de l’onglet et le carillon vous préviennent quand même.
notify-blocked = Ce navigateur les bloque pour Tablée. Autorisez-les dans les paramètres du site, puis revenez ici.
install = Sur votre écran d’accueil
install-now = Installer Tablée
install-by-menu = Dans le menu du navigateur, choisissez « Installer » ou « Ajouter à l’écran d’accueil », s’il le propose.
install-apple = Dans Safari, touchez Partager, puis « Sur l’écran d’accueil ». L’application démarre sans vos tables : collez-y vos liens, sous « Lien ».
install-needs-https = L’installation demande une adresse en https. Le menu du navigateur peut tout de même ajouter un raccourci.

## The offline page

offline-title = La table est hors de portée
offline-help = Cet appareil est hors ligne, ou le serveur est arrêté. Vos parties sont à l’abri, et cette page reviendra d’elle-même.
offline-retry = Réessayer
