## Home

home = Retour aux jeux
home-title = Prenez place
home-pitch = Des jeux de société sur votre propre machine. Un lien à envoyer, chacun son téléphone, et des automates pour les chaises vides.
home-unofficial = Tablée n’a rien d’officiel et n’est lié ni aux auteurs ni aux éditeurs. Un jeu vous plaît ? Offrez-vous la boîte.
players-range = { $span ->
    [0] { $most } { $most ->
        [one] joueur
       *[other] joueurs
    }
   *[other] De { $least } à { $most } joueurs
}
play = Jouer
default-name = Hôte

## Lobby

lobby-seats = Autour de la table
lobby-settings = Comment on joue
free-seat = Place libre
more-free-seats = et { $count } autres
free-seat-of = Libérer la place qu’occupe { $name }
leave-seat = Quitter ma place
add-bot = Un automate
second-seat = Installer un autre joueur dans un nouvel onglet
name = Nom
your-name = Votre nom
take-seat = Prendre place
start = { $bots ->
    [0] Lancer la partie
    [one] Commencer avec un automate
   *[other] Commencer avec { $bots } automates
}
start-as-we-are = { $seated ->
    [one] Commencer en solo
   *[other] Commencer à { $seated }, sans attendre
}
waiting-for-start = Vous avez votre place. L’hôte va lancer la partie.
host-decides = C’est l’hôte qui choisit.
setting-game = Jeu
setting-game-help = Toute la tablée suit.
setting-players = Places
setting-players-help = Celles qui restent libres au départ peuvent revenir à des automates.
setting-pack = Cartes
setting-pack-help = Le paquet de cartes à utiliser. Les règles restent les mêmes.
more-options = Plus d’options
turn-clock = Temps de réflexion
turn-clock-help = Le temps accordé pour chaque choix. À zéro, un automate joue ce coup-là pour vous.
clock-none = Illimité
seconds = { $seconds } s
minutes = { $minutes } min
yes = Oui
no = Non
you = Vous
host = Hôte
away = Hors ligne
spectator = Spectateur
spectators = { $count ->
    [one] 1 spectateur
   *[other] { $count } spectateurs
}

## Links

invite = Inviter des amis
invite-short = Inviter
invite-help = Il leur suffit de scanner le code ou d’ouvrir le lien. Pas de compte, rien à installer.
invite-to-watch = Inviter à regarder
invite-to-watch-help = Les spectateurs voient tout ce qui est public et peuvent discuter.
link = Lien
qr-code = Le code QR du lien
copy-link = Copier le lien
send-link = Envoyer
other-address = Essayer une autre adresse
save-link = Enregistrer
link-copied = Copié !
link-selected = Le lien est sélectionné : copiez-le à la main.
not-shared = Pour l’instant, seul cet ordinateur a accès à la table. Pour l’ouvrir aux téléphones de la maison, arrêtez Tablée et relancez-le ainsi. La table vous attendra.
not-shared-far = Pour des amis au loin, voyez --public-url dans le guide d’hébergement.
no-network = L’ordinateur qui fait tourner Tablée n’est sur aucun réseau. Connectez-le au Wi-Fi, puis rechargez cette page.
carry = Changer d’appareil
carry-help = Ouvrez ce lien sur votre autre appareil. Gardez-le pour vous : quiconque l’a peut jouer à votre place.

## At the table

rules = Règles
rules-of = { $game } : les règles
log = Journal
chat = Tchat
chat-silent = Personne n’a encore rien dit.
chat-write = Dites quelque chose…
chat-write-to-all = À toute la table…
chat-to = Qui lira votre prochain message
chat-to-all = Tous
whisper-to = Chuchoter à { $name }
whisper-help = Pour { $name }, et personne d’autre.
whispered-to = Vous chuchotez à { $name }
whispered-by = { $name } vous chuchote
chat-send = Envoyer
table-menu = Table
close = Fermer
cancel = Retour
continue = Continuer
skip = Passer l’animation
your-turn = À vous
your-move = Votre coup
you-watch = Vous regardez la partie.
waiting-for = On attend { $names }.
time-left = Il reste { $seconds } secondes
pause = Pause
resume = Reprendre
language = Langue
pace = Animations
pace-slow = Lentes
pace-normal = Normales
pace-fast = Rapides
pace-none = Aucune
play-as = Jouer pour { $name }
hand-over = Remplacer
hand-over-of = Remplacer { $name }
hand-over-help = La place garde tout ce qu’elle a acquis. Son lien actuel cesse de fonctionner.
hand-over-link = N’envoyez ce lien qu’à { $name } : il donne la place.
new-link = Nouveau lien
new-link-for = Un nouveau lien pour { $name }
new-link-help = En cas de lien perdu ou de nouveau téléphone. { $name } garde sa place et tout ce qui va avec. Le lien actuel cesse de fonctionner, et la table en est avertie.
to-a-bot = Par un automate
to-a-newcomer = Par quelqu’un d’autre
their-name = Son nom
make-their-link = Créer son lien
add-seat = Ajouter un joueur
add-seat-help = Il reçoit une place à lui et un lien privé pour y accéder. Sans téléphone, la place suffit.
latecomer-watching = Pour jouer, demandez à l’hôte de vous ajouter.
no-phone = Un joueur sans téléphone
seat-them = L’installer
game-master-seat = La place du meneur de jeu
play-here = Jouer cette place ici
seat-lost = Cette place n’est plus la vôtre. Vous pouvez regarder la suite.
reconnecting = Connexion perdue. Reconnexion en cours…
move-on-hold = Pas de connexion. Votre coup partira dès son retour.
server-unreachable = Le serveur ne répond pas. Vérifiez la connexion, puis réessayez.

## After a game

you-win = Vous l’emportez !
winners = { $count ->
    [0] Personne ne l’emporte
    [one] { $names } l’emporte !
   *[other] { $names } se partagent la victoire !
}
rematch = Revanche
another-game = Changer de jeu
host-moved-on = L’hôte est passé à la suite.
join-next = Rejoindre
host-chooses-next = Restez à table : si l’hôte relance une partie, vous en serez.

## Campaigns

next-match = Partie suivante
next-match-who = Qui joue cette fois ?
next-match-help = Les absents gardent leur place et pourront revenir une autre fois.
next-match-pack-help = Une campagne peut changer de cartes, si elles s’accordent avec ce qui a déjà été joué.
next-match-offline = { $names } { $count ->
    [one] n’est
   *[other] ne sont
} pas en ligne. Il faudra attendre { $count ->
    [one] son
   *[other] leur
} arrivée.
next-match-start = Commencer
next-match-wait = L’hôte lancera la partie suivante, ce soir ou un autre jour. Votre place vous attend.
next-match-watch = L’hôte lancera la partie suivante. Pour en être, demandez-lui une place.
sitting-out = Cette partie se joue sans vous. Votre place vous attend pour la suivante.
online = En ligne
seat-for-a-bot = Un automate
seat-for-a-person = Une personne
seat-for-a-person-help = Elle reçoit une place pour la suite de la campagne, et un lien privé pour y accéder.
withdraw-seat-of = Retirer la place prévue pour { $name }
own-link = Votre lien privé
own-link-help = Conservez ce lien : il vous ramène à votre place, même dans des semaines ou sur un autre appareil. Quiconque l’a peut jouer en votre nom.
own-link-prompt = Gardez votre lien pour revenir.
own-link-show = Le voir
own-link-later = Plus tard
link-lost = Ce lien ne donne plus de place. Si c’était la vôtre, demandez-en un nouveau à l’hôte.
