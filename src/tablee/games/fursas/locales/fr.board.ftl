## The table

scene = Scène { $scene }
game-master = Meneur de jeu
pool-common = Réserve commune
pool-gm = Réserve du MJ
pool-common-holds = Réserve commune : { $count }
pool-gm-holds = Réserve du MJ : { $count }
about-pool-common = Chaque joueur peut y puiser. Elle gagne un Fursa par Exploit que rate le MJ, et par faiblesse bien jouée. Elle en contient cinq au plus, et se vide à la fin de la Scène.
about-pool-gm = Seul le MJ y puise. Elle gagne un Fursa par Exploit que rate un joueur. Elle en contient cinq au plus, et se vide à la fin de la Scène.
personal-fursa = Fursa personnel
holds-personal = { $count ->
    [0] Pas de Fursa personnel.
   *[other] A son Fursa personnel.
}
about-personal = Il dure toute la séance. Une fois dépensé, seul un Exploit réussi le fait revenir.
about-personal-gm = Il dure toute la séance. Une fois dépensé, le MJ ne le récupère pas.
latest-roll = Dernier jet
latest-rolls = Derniers jets
no-roll-yet = Le dé est au repos. Chacun peut tenter un Test à tout moment.
about-to-roll = { $names } { $count ->
    [one] va
   *[other] vont
} lancer le dé.
you-are-about-to-roll = Pesez vos chances, puis lancez.
scene-effects = Modificateurs et capacités
cancelled = annulé
not-at-table = Pas à table

## A Test

a-test = Test
any-test = un Test
base = Trait + Talent
difficulty = Difficulté
hidden = Cachée
exploits = Exploits
fursas = Fursas
raises = Augmentations Gratuites
raises-count = Augmentations Gratuites : { $count }
the-die = Dé
percent = { $chance } %
to-succeed = de réussite
for-every-exploit = tous les Exploits : { $chance } %
odds-grid = Toutes les chances, en %
odds-grid-each = Réussir tous les Exploits, en %
odds-hidden = seul le MJ le sait
reach = seuil { $needed }
exploit-costs = seuil +{ $step }
fursa-gives = +5 chacun
against = contre { $needed }
against-hidden = contre ?
success = Réussite
failure = Échec
exploits-won = Exploits : { $won }/{ $exploits }
pending-summary = Trait + Talent { $base }, Difficulté { $difficulty }. Exploits : { $exploits }. Fursas : { $count }.
two-faces = Un { $first }, puis un { $second } : le dé vaut { $die }.
was-converted = Un Exploit est devenu un Fursa.
was-countered = Effets spéciaux annulés : { $count }.
counter-with = Annuler l’effet spécial d’un Exploit, avec :

## Your hand

your-hand = Votre jeu
primer = En bref
primer-boost = Chaque *Fursa* engagé ajoute 5 au jet.
primer-cancel = Un Fursa peut aussi *annuler* un malus, comme l’obscurité, pour une Action.
your-tests = Vos Tests
your-figures = Vos PNJ
your-last-roll = Votre dernier jet
no-test-yet = Notez les Tests que vous faites souvent : chacun se lance ensuite en deux gestes.
no-figure-yet = Notez les Tests de vos PNJ. Personne d’autre n’en voit la liste.
quick-test = Test rapide
new-test = Nouveau Test
my-character = Personnage
edit-figures = Modifier vos PNJ
behind-screen = En secret
gm-asks = Le MJ demande
withdraw = Retirer le Test
add-modifier = Ajouter un modificateur
dare-exploits = Exploits : { $count }
stake-pool = Fursas de la réserve : { $count }
stake-personal = Votre Fursa personnel
which-base = Combien font Trait + Talent ?
roll = Lancer
throwing = Qui lance le dé
throwing-table = Dé de la table
throwing-faces = Vrai dé
throwing-outcome = Jetons seuls
faces = Faces
which-face = Quelle face est sortie ?
which-second-face = Un { $first } ! Relancez : quelle face ?
convert = Changer un Exploit en Fursa
convert-price = Vous renoncez à son effet spécial.
playing-for = Vous jouez pour { $name }
back-to-screen = Terminé
seat-is-away = Pas à table pour l’instant.
come-back = Revenir à la table
leave-table = Quitter la table

## Sheets

what = Ce qui est tenté
what-optional = Ce qui est tenté (facultatif)
figure-optional = PNJ (facultatif)
name-optional = Nom (facultatif)
title-optional = Titre (facultatif)
story-optional = Ce qui arrive (facultatif)
character-name = Nom du personnage
tap-to-edit = Touchez un Test pour le modifier ou le supprimer.
save = Enregistrer
save-and-try = Enregistrer et tenter
forget = Supprimer ce Test
apply = Appliquer
terms-title = Modifier le Test
hide-difficulty = Cacher la Difficulté
effect-counts = « { $name } » s’applique

## Modifiers and abilities

kind-situation = Modificateur de situation
kind-range = Modificateur de distance
kind-ability = Capacité ou effet spécial
kind-constant = Capacité constante
kind-material = Capacité matérielle
short-situation = Situation
short-range = Distance
short-ability = Capacité
short-constant = Constante
short-material = Matérielle
unnamed-situation = Situation
unnamed-range = Distance
unnamed-ability = Aug. Gratuite
about-situation = Un Fursa l’annule pour une Action, quelle que soit sa valeur.
about-range = Aucun Fursa n’annule un modificateur de distance.
about-ability = Capacité de Légende, Augmentation Gratuite ou effet d’Exploit. Un Fursa l’annule pour une Action.
about-constant = Elle agit en permanence : aucun Fursa ne l’annule.
about-material = Elle vient d’un objet : aucun Fursa ne l’annule.
usual-situations = Obscurité, Froid, Faim, Blessure
effect-title = Modificateur ou capacité
effect-kind = Nature
effect-points = Ajouté au total
effect-on = S’applique à
effect-action = Poser sur la table
every-player = Tous les joueurs
every-figure = Tous les PNJ
this-test-only = Ce Test seulement
bears-on = Concerne : { $bearer }
cancel-with = L’annuler pour une Action, avec :
cancelled-for = Annulé pour la prochaine Action de : { $names }.
waive = Ne s’applique pas à ce Test
lift = Retirer de la table

## The GM's screen

tool-call = Test
tool-flaw = Faiblesse
tool-disaster = Désastre
tool-effect = Effet
tool-scene = Scène
tool-correct = Corriger
tool-more = Plus
call-title = Demander un Test
call-whom = À qui ? Sans choix, à tout le monde.
call-modifiers = Modificateurs pour ce Test
call-action = { $count ->
    [0] Demander à tout le monde
    [one] Demander à ce joueur
   *[other] Demander à ces { $count } joueurs
}
reward-title = Récompenser une faiblesse
reward-help = Un joueur a joué une faiblesse à ses dépens : la réserve commune gagne un Fursa.
reward-whom = Qui l’a jouée ?
disaster-title = Déclencher un Désastre
disaster-help = Il vous coûte un Fursa, et frappe un seul joueur.
disaster-whom = Qui frappe-t-il ?
disaster-costs-personal = Votre réserve est vide : votre Fursa personnel paiera.
disaster-no-fursa = Vous n’avez plus de Fursa.
pay-personally = Payer avec mon Fursa personnel
scene-title = Nouvelle Scène
scene-help = Les deux réserves se vident, et les Tests en attente sont retirés. Un combat entier ne fait qu’une Scène.
scene-action = Commencer la Scène
keep-effects = Garder les modificateurs et capacités
correct-title = Corriger une erreur
correct-help = Chaque correction est inscrite au journal.
correct-count = Corriger le compte
correct-roll = Corriger ce jet
correct-a-roll = Corriger un jet
keep-the-die = Corriger en gardant le dé
who-holds-personal = Qui a son Fursa personnel
notes = Notes
notes-help = Personne d’autre ne les voit. Elles sont gardées d’une séance à l’autre.
add-player = Ajouter un joueur
play-for = Jouer à sa place
play-for-whom = Jouer pour quelqu’un qui n’a pas de téléphone
end-evening = Lever la séance
end-evening-help = Les personnages, leurs Tests, vos PNJ et vos notes sont gardés. À la prochaine séance, chacun retrouve son Fursa personnel.

## Evenings

evenings = Séances et journaux
tonight = La séance du jour.
evening-summary = Scènes : { $scenes }. Tests : { $tests }. Avec { $names }.
read-log = Lire
export-log = Exporter en Markdown
with-secrets = Inclure mes secrets dans l’export
evening-over = La séance { $evening } est levée
tally-tests = Tests réussis
tally-exploits = Exploits
tally-flaws = Faiblesses
tally-disasters = Désastres
flow-gained = Fursas gagnés
flow-spent = Fursas dépensés
flow-lost = Fursas perdus
who-comes-next = Qui est là pour la séance suivante ?
campaign-kept = Cette table garde vos personnages et n’expire jamais. Revenez sur cette page pour la prochaine séance.

## Rules

rules-test = Le Test
rules-test-text = Additionnez Trait + Talent, le dé, les modificateurs, et 5 par Fursa et par Augmentation Gratuite. Il faut atteindre la Difficulté ; 15 est la moyenne.
rules-exploits = Les Exploits
rules-exploits-text = Avant le jet, déclarez-en jusqu’à cinq. Chacun durcit le Test, et donne un effet spécial s’il réussit. Chaque Exploit raté offre un Fursa à l’autre camp.
rules-reserves = Trois réserves
rules-reserves-text = Chacun commence la séance avec un Fursa personnel, en or. Les joueurs partagent une réserve de cuivre, et le MJ a sa réserve de fer. Une réserve en contient cinq au plus : le surplus est perdu.
rules-gaining = Gagner des Fursas
rules-gaining-text = Jouez une faiblesse à vos dépens, et le MJ en ajoute un à la réserve commune. Si vous n’avez plus de Fursa personnel, renoncez à l’effet d’un Exploit réussi pour le retrouver. Le MJ n’y a jamais droit.
rules-spending = Forcer la chance
rules-spending-text = Engagez jusqu’à cinq Fursas sur un Test, à +5 chacun. Ils quittent aussitôt leur réserve, au premier qui les prend, et y retournent si vous retirez le Test.
rules-cancelling = Annuler
rules-cancelling-text = Un Fursa annule, pour une Action, un modificateur de situation, une Augmentation Gratuite, une capacité de Légende ou l’effet d’un Exploit : touchez-le sur la table. La distance et les capacités constantes ou matérielles ne s’annulent pas.
rules-disasters = Les Désastres
rules-disasters-text = À tout moment, le MJ peut dépenser un Fursa pour qu’un Désastre s’abatte sur un joueur, et un seul.
rules-scenes = Scènes et séances
rules-scenes-text = Une nouvelle Scène vide les deux réserves. Une nouvelle séance rend à chacun son Fursa personnel. Il n’y a ni tours ni vainqueur.
rules-table = À cette table
rules-table-text = Touchez un Test enregistré, puis Lancer (ou la touche R). Sous le Test, choisissez un vrai dé, ou les jetons seuls. Le MJ peut cacher une Difficulté, lancer en secret, corriger toute erreur et jouer pour n’importe qui.
rules-inferred = Ce qui est déduit
rules-inferred-text = Trois points relèvent de notre interprétation : le dé est un d10 ouvert (un 10 ajoute un second dé, un 1 en retranche un), un Exploit ajoute 5 à la Difficulté, et un Exploit manqué fait échouer toute l’action. Avant chaque séance, le MJ peut les modifier sous « Plus d’options ».
