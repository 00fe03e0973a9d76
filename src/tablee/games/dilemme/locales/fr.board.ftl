game-short-title = Le Dilemme

## Pieces

stability = Stabilité
power = Pouvoir
coins = Pièces
prestige = Prestige
crave = Convoitise
pool = Réserve
points = Points
leader = Meneur
moderator = Modérateur
time = Temps
house-name = Maison { $house }
king-name = Le roi { $king }
motto = « { $motto } »
place = { $place ->
        [1] 1re
       *[other] { $place }e
    }
a-chronicle = { $sign ->
        [positive] Chronique positive
       *[negative] Chronique négative
    }

## Setting up

houses-of = Les grandes maisons
tap-a-banner = Touchez une bannière pour découvrir sa maison.
ask-house = Quelle est votre maison ?
house-help = Vous la garderez toute la campagne.
ask-drop = Renoncez à un objectif public
drop-help = Une maison en garde au plus deux de chaque signe.
ask-agenda = Choisissez votre objectif secret
agenda-help = Il dit où vous voulez voir les marqueurs à la fin du règne.
agendas-handed = Les objectifs que l’on vous passe
agendas-all = Les six objectifs secrets
has-agenda = A choisi
agenda-aim = { $agenda ->
        [opulent] Gardez les marqueurs en haut.
        [opportunist] Gardez les marqueurs en bas.
        [moderate] Gardez les marqueurs au centre.
        [rebel] Poussez les marqueurs aux extrêmes.
        [greedy] De l’or, et deux marqueurs aux extrêmes.
       *[extremist] Creusez l’écart entre deux marqueurs.
    }
markers = Marqueurs
point-per-row = 1 point par case, du marqueur le plus bas au plus haut
most-coins = Le plus de pièces
open-agenda-short = { resource } (objectif { sign })
open-agenda-named = Objectif public { sign } { of-resource }
open-agenda-held = { $name } en détient l’objectif public { sign }.
open-agenda-help = { $sign ->
        [positive] +3 points si cette ressource finit en tête, +1 si elle est deuxième.
       *[negative] −3 points si cette ressource finit dernière, −1 si elle est avant-dernière.
    }

## The recap and the chronicle

prologue = Prologue
epilogue = Épilogue
recap = Où en étions-nous ?
previous-reign = Le règne précédent
what-was-decided = Ce que le conseil a décidé
legacy = Ce que le passé vous lègue
where-stories-stand = Où en sont les récits
enter-council = Entrer au conseil
chronicle = Annales
chronicle-of = Les annales
chapters = Chapitres
reign-number = Règne { $reign }
reign-goes-on = La suite reste à écrire.
lately = Derniers faits
previously = Avant : { $title }
reread = Relire
unread = À lire

## The card

a-dilemma = Dilemme
tale = { $kind ->
        [outcome] Ce qu’il en advint
        [envelope] Un sceau se brise
        [ending] Dénouement
       *[event] Événement
    }
hinted = { $sign ->
        [positive] en hausse
       *[negative] en baisse
    }
no-hint = Nul ne le sait.
highest-bid-wins = La plus haute enchère scellée l’emporte
standing-rule = Règle en vigueur
signed-by = Signé : { $name }, { $house }
with-momentum = (dont { $bonus } de progression)
target = { $to ->
        [each] chaque maison
        [others] les autres maisons
        [leader] le Meneur
        [moderator] le Modérateur
        [winners] les vainqueurs
        [losers] les perdants
        [passers] ceux qui ont passé
        [richest] la plus riche
        [poorest] la plus pauvre
        [strongest] la plus puissante
        [weakest] la moins puissante
        [foremost] la plus prestigieuse
        [humblest] la moins prestigieuse
       *[champions] les champions du récit
    }

## The realm

the-realm = Le royaume
about-the-realm = En savoir plus sur les pistes
reign-of = Règne { $reign } · { $realm }
last-reign-of = Dernier règne · { $realm }
marker-state = Case { $row }, { $up ->
        [1] en hausse
       *[0] en baisse
    }{ $momentum ->
        [1] , avec un jeton de progression.
       *[0] .
    }
marker-steady = Aucune progression pendant cette manche.
row-of = Case { $row } sur { $rows }.
abdicates-at-ends = Abdication à chaque bout
zone-of = { $own ->
        [1] Votre zone
       *[0] Zone
    } : { agenda }
worth-now = { $points } { $points ->
        [one] point
       *[other] points
    } en l’état
time-state = { $count ->
        [0] Aucun dilemme tranché pour l’instant.
        [one] 1 dilemme tranché.
       *[other] { $count } dilemmes tranchés.
    } { $finale ->
        [1] Ce règne en compte { $last }.
       *[0] À partir du { $spaces }e, un crâne emporte le roi. Il meurt au plus tard au { $last }e.
    }
chronicle-note = « { $title } », signée par { $name } { $age ->
        [0] pendant ce règne.
        [one] sous le règne précédent.
       *[other] il y a { $age } règnes.
    }
stories = Récits
no-story = Aucun récit n’est en cours.
for-next-reign = Pour le prochain règne

## The council

the-council = Le conseil
is-asked = Le conseil attend cette maison.
has-passed = Passe
absent-houses = { $count ->
        [one] Maison absente :
       *[other] Maisons absentes :
    }
sits-out = Cette maison ne siège pas pendant ce règne. Ses chroniques demeurent.
whispers-unread = Chuchotements non lus
whisper-to-house = Chuchoter

## Voting

ask-vote = Oui-Da ou Nenni ?
vote-help = Misez du Pouvoir sur un camp, ou passez.
count-would-be = Cela ferait Oui-Da { $aye }, Nenni { $nay }.
vote-side = Voter { side }
your-stake = Votre mise
amount-less = Un de moins
amount-more = Un de plus
pass = Passer
pass-for = { $aim ->
        [power] Passer pour du Pouvoir
       *[moderator] Passer pour être Modérateur
    }
pass-help = { $aim ->
        [power] Vous prenez 1 pièce et votre part de la réserve ({ $pool } Pouvoir).
       *[moderator] Vous prenez 1 pièce et tranchez les égalités.
    }
ask-raise = Surenchérissez-vous ?
power-to-add = Pouvoir à ajouter
stay = En rester là
raise = Ajouter
ask-tie = Au Modérateur de trancher
tie-help = Aucun camp ne mène. Lequel l’emporte ?
ask-leader = Qui devient Meneur ?
leader-help = Ces maisons ont misé autant. Le Meneur signe la décision.
ask-choice = À vous de choisir
choice-help = La carte montre ce que chaque choix apporte.
ask-bid = Combien misez-vous ?
bid-help = Les enchères sont scellées. Seule la plus haute est payée.
seal-bid = Miser { some-coins }
you-bid = Vous avez misé { some-coins }.
confirm = { $phase ->
        [house] C’est la mienne
        [agenda] Le garder
        [drop] Y renoncer
       *[other] Ainsi soit-il
    }
debate = Le débat est ouvert
debate-help = Lisez, plaidez, marchandez : les automates vous attendent.
open-vote = { $phase ->
        [vote] Passer au vote
       *[other] Laisser trancher le Modérateur
    }
still-debating = Les automates laissent à { $names } le temps de lire et de marchander.
meanwhile = { $phase ->
        [house] Les maisons prennent place.
        [drop] Il faut renoncer aux objectifs publics en trop.
        [agenda] On choisit son objectif secret, par Prestige croissant.
        [vote] Touchez une maison pour marchander avec elle.
        [tie] Le Modérateur tranche le vote.
        [leader] Le Modérateur désigne le Meneur.
        [choice] Le choix lui revient.
        [bid] Chacun scelle son enchère.
        [namer] Le Modérateur désigne qui nommera le prochain roi.
        [name] Le vainqueur nomme le prochain roi.
        [crown] Le Modérateur décide du sort de la couronne.
       *[over] {""}
    }

## Deals

make-deal = Négocier
promise-short = { $promise ->
        [aye] Oui-Da { $power }+
        [nay] Nenni { $power }+
        [pass] Passer
        [hold] S’arrêter
        [tie-aye] Égalité : Oui-Da
        [tie-nay] Égalité : Nenni
       *[favour] Faveur
    }{ $open ->
        [1] {"\u00a0?"}
       *[0] {""}
    }
what-do-you-ask = Que lui demandez-vous ?
promise = { $promise ->
        [aye] Voter Oui-{"\u2060"}Da
        [nay] Voter Nenni
        [pass] Passer
        [hold] En rester là
        [tie-aye] Trancher pour Oui-{"\u2060"}Da
        [tie-nay] Trancher pour Nenni
        [favour] Me désigner Meneur
       *[gift] Rien : c’est un don
    }
you-pay = Vous payez
least-stake = Sa mise, au moins
deal-help = Les accords sont publics. Une fois l’offre acceptée, les pièces changent de main et la promesse engage.
you-offer = Vous proposez { some-coins } à { $to_seat } pour { to-promise }.
you-give = Vous donnez { some-coins } à { $to_seat }, sans contrepartie.
offer = Faire l’offre
give = Donner
offer-to-you = { $seat } vous propose { some-coins } pour { to-promise }.
offer-binds = Accepter vous engage.
more-offers = { $count ->
        [one] Une autre offre vous attend.
       *[other] { $count } autres offres vous attendent.
    }
accept = Accepter
decline = Refuser
withdraw = Retirer
you-promised = Vous avez promis à { $seat } de { to-promise }.
no-deal-possible = Aucun accord n’est possible pour l’instant : il y faut un vote en cours et une pièce à offrir.

## The screen

your-screen = Votre paravent
behind-your-screen = Derrière votre paravent
open-screen = Regarder derrière votre paravent
hide-screen = Cacher votre paravent aux voisins
secret-agenda = Objectif secret
agenda-now = En l’état des pistes, il rapporte { $points }, sans compter les pièces.
achievements = Hauts faits
achievement-locked = Un autre haut fait reste verrouillé. Sa clé se trouve quelque part dans l’histoire.
each-reign = à chaque règne
agenda-lines = Lignes d’objectifs
agenda-lines-help = À chaque règne, vous cochez une case de l’objectif joué. Une ligne complète rapporte sa récompense.
boxes-ticked = Cases cochées : { $ticks } sur { $boxes }

## The end of a reign

farewell-title = { $how ->
        [died] Le roi { $king } n’est plus
        [closed] Le règne du roi { $king } s’achève
       *[other] Le roi { $king } abdique
    }
farewell = { $how ->
        [died] Le glas sonne dans tout le royaume. Derrière leurs paravents, les maisons font déjà leurs comptes.
        [closed] La dernière affaire est tranchée. On va savoir ce que pèse encore la couronne.
        [top] Le royaume se passe si bien de lui qu’il a fini par s’en apercevoir. Il laisse sa couronne sur la table du conseil.
       *[bottom] La foule est aux grilles. Il s’en va par les cuisines, et personne ne le retient.
    }
reckoning = L’heure des comptes
score-agenda = Objectif secret
score-coins = Pièces
score-open-agenda = Objectifs publics
score-power = Pouvoir
score-ability = Récits
score-place = Place
last-place = Dernière
agenda-count = { $count } { $agenda ->
        [extremist] { $count ->
                [one] case
               *[other] cases
            }
       *[other] { $count ->
                [one] marqueur
               *[other] marqueurs
            }
    }
reign-won = { $count ->
        [one] { $names } remporte le règne
       *[other] { $names } se partagent le règne
    }
ask-namer = Qui nommera le prochain roi ?
namer-help = Ces maisons se partagent la victoire.
ask-name = Nommez le prochain roi
name-help = Les annales s’en souviendront.
kings-name = Le nom du roi
crown-him = Le couronner
long-live = Vive le roi { $king } !
named-by = Un nom choisi par { $name }.
finale-next = Le prochain règne sera le dernier.
ask-crown = La couronne tient-elle ?
crown-help = La Stabilité est au milieu de sa piste : au Modérateur de trancher.
crown-fate = { $fate ->
        [holds] La couronne tient
       *[falls] La couronne tombe
    }
crown-count = { $fate ->
        [holds] Chaque maison compte deux fois son Prestige, et une fois sa Convoitise.
       *[falls] Chaque maison compte deux fois sa Convoitise, et une fois son Prestige.
    }
read-epilogue = Lire l’épilogue
previous-page = Page précédente
page-of = Page { $page } sur { $pages }

## Rules

rule-aim = Vous parlez au nom d’une grande maison au conseil du roi. Tranchez les dilemmes du royaume et menez ses cinq ressources là où votre objectif secret les veut. Une partie dure un règne, et le royaume n’oublie rien.
rules-vote = Un vote
rule-read-title = Lisez le dilemme.
rule-read = Chaque camp laisse entrevoir ses conséquences. Le dos de la carte peut en cacher d’autres.
rule-stake-title = Votez Oui-Da ou Nenni,
rule-stake = à tour de rôle à partir du Meneur, en misant au moins 1 Pouvoir. Aux tours suivants, surenchérissez ou restez-en là. Les mises gagnantes vont à la réserve ; les perdants reprennent la leur.
rule-pass-title = Ou passez.
rule-pass = Vous prenez 1 pièce, et au choix une part de la réserve ou le jeton Modérateur.
rule-leader-title = Le Meneur
rule-leader = change dès qu’une mise dépasse toutes les autres. Le vote s’arrête juste avant que son tour revienne. Toujours issu du camp vainqueur, il signe la décision.
rule-moderator-title = Le Modérateur
rule-moderator = tranche toutes les égalités, et décide si tout le monde passe.
rule-deals-title = Les accords.
rule-deals = Pendant un vote, touchez une maison pour lui offrir des pièces contre une promesse. Les paroles n’engagent à rien ; une offre acceptée, si.
rules-realm = Le royaume
marker-up = Blanc : en hausse
marker-down = Noir : en baisse
marker-momentum = Avec progression
rule-momentum = Un marqueur qui avance dans le sens de sa pointe gagne 1 case de plus et un jeton de progression ; s’il l’a déjà, 2 cases de plus. Dans l’autre sens, il se retourne et perd son jeton.
rule-stability-title = La Stabilité
rule-stability = suit le mouvement de chaque ressource. Si elle atteint un bout de sa piste, le roi abdique.
rule-chronicles-title = Les chroniques
rule-chronicles = restent. Aux règnes suivants, elles déplacent leur ressource, donnent ou coûtent du Pouvoir à qui les a signées, et attribuent les objectifs publics.
rule-envelopes-title = Les enveloppes
rule-envelopes = font avancer l’histoire. Elles apportent de nouveaux dilemmes, et parfois une règle.
rule-time-title = Le temps.
rule-time = Chaque dilemme occupe une case de la piste du temps. Sur une case rouge, une carte à crâne emporte le roi ; la dernière lui est toujours fatale.
rules-score = L’heure des comptes
rule-agenda-title = Votre objectif secret
rule-agenda = rapporte des points pour les marqueurs de sa zone, dorée sur les pistes, et pour votre rang en pièces.
rule-extras-title = Les objectifs publics
rule-extras = rapportent jusqu’à 3 points pour la ressource la plus haute, ou en coûtent jusqu’à 3 pour la plus basse. La maison la plus puissante marque 2 points, la suivante 1.
rule-honours-title = Prestige et Convoitise
rule-honours = dépendent de votre place et de la façon dont le règne a fini. Le vainqueur nomme le prochain roi.
rule-achievements-title = Les hauts faits
rule-achievements = sont derrière votre paravent. On les coche à la fin de chaque règne.
rule-finale-title = Le dernier règne.
rule-finale = Une fois les récits achevés, cinq dilemmes décident de tout. Si la Stabilité finit au-dessus du milieu, la couronne tient et le Prestige compte double ; en dessous, elle tombe et c’est la Convoitise.

## The shell's words for a campaign

next-match = Règne suivant
next-match-who = Qui siège au conseil ?
next-match-help = Une maison qui manque un règne garde son siège, ses chroniques et ses honneurs.
next-match-start = Ouvrir le règne
next-match-wait = L’hôte ouvrira le prochain règne, ce soir ou un autre jour. Votre maison vous attend.
next-match-watch = L’hôte ouvrira le prochain règne. Pour y siéger, demandez-lui une place.
sitting-out = Votre maison ne siège pas pendant ce règne. Sa place l’attend pour le suivant.
