game-title = Le Dilemme du Roi
game-pitch = Siégez au conseil du roi. Plaidez, soudoyez, votez, règne après règne, dans un royaume qui n’oublie rien.
game-credits = Le Dilemme du Roi est un jeu de Hjalmar Hach et Lorenzo Silva, édité par Horrible Guild. Cette version n’est pas officielle : son histoire, ses maisons et ses dessins sont les nôtres.
log-title = Le Dilemme du Roi : règne { $match }
figure-dilemmas = Dilemmes par règne
figure-abdications = Part des abdications
figure-deals = Accords conclus

## Words that events share

resource = { $resource ->
        [influence] Influence
        [wealth] Prospérité
        [morale] Moral
        [welfare] Bien-être
       *[knowledge] Connaissance
    }
the-resource = { $resource ->
        [influence] L’Influence
        [wealth] La Prospérité
        [morale] Le Moral
        [welfare] Le Bien-être
       *[knowledge] La Connaissance
    }
of-resource = { $resource ->
        [influence] d’Influence
        [wealth] de Prospérité
        [morale] de Moral
        [welfare] de Bien-être
       *[knowledge] de Connaissance
    }
side = { $side ->
        [aye] Oui-Da
       *[nay] Nenni
    }
agenda = { $agenda ->
        [opulent] Opulent
        [opportunist] Opportuniste
        [moderate] Modéré
        [rebel] Rebelle
        [greedy] Cupide
       *[extremist] Extrémiste
    }
sign = { $sign ->
        [positive] positif
       *[negative] négatif
    }
some-coins = { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
some-of-it = { $count } { $what ->
        [coins] { $count ->
                [one] pièce
               *[other] pièces
            }
        [power] Pouvoir
        [prestige] Prestige
       *[crave] Convoitise
    }
to-promise = { $promise ->
        [aye] voter Oui-Da avec au moins { $power } Pouvoir
        [nay] voter Nenni avec au moins { $power } Pouvoir
        [pass] passer
        [hold] ne plus surenchérir
        [tie-aye] trancher pour Oui-Da en cas d’égalité
        [tie-nay] trancher pour Nenni en cas d’égalité
       *[favour] désigner { $seat } comme Meneur en cas d’égalité
    }

## Events

reign-begins = Règne { $reign } : le roi { $king }
finale-opens = Voici le dernier règne. Cinq dilemmes vont sceller le sort de la couronne.
house-chosen = { $seat } parle au nom de la maison { $house_fr }.
succession-applies = Héritage du dernier règne : { $text_fr }
resource-shifted = { the-resource } commence { $count } { $count ->
        [one] case
       *[other] cases
    } plus { $amount_is ->
        [up] haut
       *[down] bas
    }.
chronicles-count = { $seat } { $amount_is ->
        [up] gagne
       *[down] perd
    } { $count } Pouvoir pour les chroniques signées de sa main.
open-agenda-taken = { $seat } prend l’objectif public { sign } { of-resource }.
open-agenda-dropped = { $seat } renonce à l’objectif public { sign } { of-resource }.
your-bonus = « { $title_fr } » vous rapporte { some-of-it }.
ability-applies = « { $title_fr } » : { $text_fr }
agenda-picked = { $seat } choisit un objectif secret.
your-agenda = Votre objectif secret : { agenda }.
leader-taken = { $seat } prend le jeton Meneur.
moderator-taken = { $seat } prend le jeton Modérateur.
envelope-opened = { $seat } signe « { $title_fr } ». { $text_fr }
arc-ended = « { $title_fr } » clôt le récit « { $arc_fr } ». { $text_fr }
dilemma-begins = Dilemme { $round } : { $title_fr }
dilemma-read = { $text_fr } { $question_fr }
voted = { $seat } vote { side } avec { $power } Pouvoir.
raised = { $seat } ajoute { $power } Pouvoir et porte sa mise à { $stake }.
stayed = { $seat } n’ajoute rien.
passed = { $aim ->
        [power] { $seat } passe pour acquérir du Pouvoir.
       *[moderator] { $seat } passe et devient Modérateur.
    }
coins-given = { $seat } donne { some-coins } à { $to_seat }.
offer-made = { $seat } propose { some-coins } à { $to_seat } pour { to-promise }.
offer-accepted = { $seat } verse { some-coins } à { $to_seat }, qui s’engage à { to-promise }.
offer-declined = { $to_seat } décline l’offre faite par { $seat }.
offer-withdrawn = { $seat } retire l’offre faite à { $to_seat }.
offer-fell-through = L’accord entre { $seat } et { $to_seat } tombe à l’eau.
offer-fault = { $why ->
        [coins] L’accord a échoué : vous n’avez plus assez de pièces.
        [power] L’accord a échoué : vous n’avez pas assez de Pouvoir.
        [promise] L’accord a échoué : une autre promesse vous lie déjà.
       *[late] L’accord a échoué : vous aviez déjà pris position.
    }
vote-counted = Oui-Da : { $aye }. Nenni : { $nay }.
all-passed = Toutes les maisons ont passé : au Modérateur de trancher.
tie-broken = { $seat } tranche pour { side }.
vote-won = Le { side } l’emporte.
passer-paid = { $power ->
        [0] { $seat } reçoit une pièce pour avoir passé.
       *[other] { $seat } reçoit une pièce et { $power } Pouvoir pour avoir passé.
    }
stakes-settled = Les perdants reprennent leur mise. La réserve compte { $pool } Pouvoir.
outcome-told = { $label_fr }. { $text_fr }
resource-moved = { the-resource } { $amount_is ->
        [up] monte
       *[down] baisse
    } de { $count }{ $bonus ->
        [0] {""}
       *[other] , dont { $bonus } de progression
    }.
stability-moved = La Stabilité { $amount_is ->
        [up] monte
       *[down] baisse
    } de { $count }.
pool-changed = La réserve compte désormais { $pool } Pouvoir.
house-gains = { $seat } { $amount_is ->
        [up] gagne
       *[down] perd
    } { some-of-it }.
chronicle-signed = { $seat } signe une chronique { $sign ->
        [positive] positive
       *[negative] négative
    } { of-resource } : « { $title_fr } ».
succession-left = Pour le prochain règne : { $text_fr }
key-turned = Un nouveau haut fait s’offre à { $seat }.
time-passes = { $skull ->
        [0] Le temps passe.
       *[other] Le temps passe, et le roi tousse.
    }
event-drawn = « { $title_fr } ». { $text_fr }
event-chosen = { $seat } a choisi : { $label_fr }.
bid-sealed = { $seat } a scellé son enchère.
bid-shown = { $seat } a misé { some-coins }.
bid-won = { $seat } remporte l’enchère et paie { some-coins }.
event-told = { $text_fr }
reign-ended = { $ending ->
        [died] Le règne du roi { $king } s’achève.
        [top] Le conseil est devenu trop puissant : le roi { $king } abdique.
       *[bottom] Le royaume gronde : le roi { $king } abdique.
    }
king-dies = Le roi { $king } est mort.
house-scored = { $seat } ({ agenda }) marque { $points } { $points ->
        [one] point
       *[other] points
    } et prend la { $place ->
        [1] 1re
       *[other] { $place }e
    } place.
your-achievement = Vous cochez « { $title_fr } » : { $ticks } sur { $boxes }.
achievement-completed = { $seat } accomplit le haut fait « { $title_fr } ».
line-completed = { $seat } remplit la ligne de l’objectif { agenda }.
namer-picked = { $seat } nommera le prochain roi.
king-named = { $seat } nomme le prochain roi : { $king }.
crown-settled = { $crown ->
        [holds] La couronne tient.
       *[falls] La couronne tombe.
    }
epilogue-told = { $text_fr }

## Refusals

house-absent = Votre maison ne siège pas pendant ce règne.
wrong-question = Le conseil attend autre chose de vous.
no-such-house = Cette maison n’existe pas.
house-taken = Cette maison siège déjà au conseil.
agenda-not-offered = Cet objectif ne fait pas partie de ceux que l’on vous a passés.
open-agenda-not-held = Vous n’avez pas à renoncer à cet objectif public.
already-voted = Vous avez choisi votre camp : vous ne pouvez plus que surenchérir ou en rester là.
not-voted-yet = Commencez par voter, ou par passer.
not-enough-power = Vous n’avez que { $power } Pouvoir derrière votre paravent.
not-enough-coins = Vous n’avez que { some-coins } derrière votre paravent.
moderator-claimed = Une autre maison a déjà passé pour devenir Modérateur pendant ce vote.
promise-broken = Vous avez promis de { $promise ->
        [aye] voter Oui-Da avec au moins { $power } Pouvoir
        [nay] voter Nenni avec au moins { $power } Pouvoir
        [pass] passer
        [hold] ne plus surenchérir
        [tie-aye] trancher pour Oui-Da
        [tie-nay] trancher pour Nenni
       *[favour] désigner une autre maison
    }, contre des pièces : cet accord vous lie.
not-a-candidate = Cette maison ne fait pas partie des ex æquo.
no-such-choice = Cet événement ne propose pas ce choix.
cannot-pay = Ce choix est au-dessus de vos moyens.
bad-king-name = Le nom d’un roi compte de 1 à { $most } caractères visibles, sur une seule ligne.
no-deals-now = Les accords se concluent pendant un vote, ou pendant que le Modérateur le tranche.
no-such-partner = Traitez avec une autre maison qui siège pendant ce règne.
promise-too-late = Il est trop tard pour obtenir une telle promesse de cette maison.
power-needs-a-side = Seule une promesse de voter Oui-Da ou Nenni s’accompagne d’une quantité de Pouvoir.
too-many-deals = Une maison a droit à { $most } offres et dons par manche, et vous les avez tous faits.
offer-closed = Cette offre ne tient plus.
offer-not-yours = Ce n’est pas à vous de répondre à cette offre.
pack-lacks = La campagne ne peut pas continuer avec ce paquet, où manque ce que la table a déjà rencontré : { $ids }.
