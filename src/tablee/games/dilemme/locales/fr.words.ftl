words-rule-score = Votre objectif secret rapporte des points pour les marqueurs qui finissent le règne sur ses cases, et pour votre rang en pièces.
words-reign = { $realm }, règne { $reign } : le roi { $king }
words-chronicles = Chroniques
words-no-house = N’a pas encore choisi sa maison.
words-stance = { $stance ->
        [power] A passé pour du Pouvoir.
        [moderator] A passé.
       *[other] Vote { side } avec { $stake }.
    }
words-honours = Prestige { $prestige }, Convoitise { $crave }.
words-means = { $power } Pouvoir et { some-coins }.
words-span = { $first } à { $last }
words-zone = Cases { $spans }, sur { $rows }.
words-side = { side }, { $power } Pouvoir
words-reread = Relire « { $title } »
words-reckoned = { place } place, avec { $points } ({ agenda }) : { $parts }. Gagne { $prestige } Prestige et { $crave } Convoitise.
words-do-vote = Voter { side }
words-do-raise = Ajouter du Pouvoir
words-do-stay = En rester là
words-do-bid = Sceller une enchère
words-do-decide = Trancher pour { side }
words-do-pick = Désigner { $seat }
words-do-name = Le nommer { $king }
words-do-own-name = Lui donner un nom de votre choix
words-do-accept = Accepter l’offre faite par { $seat } : { some-coins } pour { to-promise }
words-do-decline = Refuser l’offre faite par { $seat } : { some-coins } pour { to-promise }
words-do-withdraw = Retirer votre offre à { $to_seat } : { some-coins } pour { to-promise }
words-deal-with = Négocier avec { $name }
words-coins-paid = Pièces que vous payez
words-do-deal = { $promise ->
        [aye] Payer { $name } pour voter Oui-Da
        [nay] Payer { $name } pour voter Nenni
        [pass] Payer { $name } pour passer
        [hold] Payer { $name } pour ne plus surenchérir
        [tie-aye] Payer { $name } pour trancher une égalité en faveur du Oui-Da
        [tie-nay] Payer { $name } pour trancher une égalité en faveur du Nenni
        [favour] Payer { $name } pour vous désigner Meneur
       *[gift] Faire un don à { $name }, sans contrepartie
    }

## The shell's words, in this game's

words-debate = Le débat est ouvert : les automates vous laissent lire et marchander.
words-let-bots-go = Laisser le conseil poursuivre
