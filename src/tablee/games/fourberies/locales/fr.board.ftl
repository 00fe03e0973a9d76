## Cards

card-comedian = Comédien
card-tragedian = Tragédien
card-purse = Prime
card-chameleon = Caméléon
card-ox = Bœuf
card-horse = Cheval
card-monkey = Singe
card-fox = Renard
card-magpie = Pie
card-cat = Chat
named-comedian = { $name } (comédien { $value })
named-tragedian = { $name } (tragédien { $value })
named-purse = { $name } de { $value }
tired = { $card } (numéro déjà fait cette saison)
level = Niveau { $level }
effect-purse = Prenez { ecus }.
effect-level-1 = À son arrivée, reprenez toutes vos cartes voyage et vos caravelles.
effect-level-2 = À son arrivée, volez 1 écu à un adversaire.
effect-level-3 = À son arrivée, placez un régisseur sur la scène, puis prenez 1 écu par régisseur présent, quelle que soit sa couleur.
effect-level-4 = Aucun effet à son arrivée : du talent, tout simplement.
effect-level-5 = À son arrivée, versez 1 écu de cachet. Faute de quoi, la vedette claque la porte.
power-chameleon = Au spectacle, il devient comédien ou tragédien de niveau 1, à votre gré.
power-ox = Jouez tout de suite votre carte voyage, face visible. Personne d’autre ne peut aller dans cette cité.
power-horse = Jouez deux cartes voyage ce tour-ci et visitez les deux cités.
power-monkey = Déplacez l’aiguille d’un ou deux crans, dans le sens de votre choix.
power-fox = Piochez une demande secrète.
power-magpie = Échangez les cartes de deux cités.
power-cat = Congédiez un de vos acteurs. L’aiguille ne bouge pas.
about-actor = Dans votre troupe, cette carte ajoute { $value } à votre bilan si le roi veut une { wanted-kind }, et en retire autant sinon. À la cour ou dans une querelle, elle pousse l’aiguille de { $value } vers la { wanted-kind }.
about-acrobat = Un saltimbanque vous suit toute la partie et fait son numéro une fois par saison, avant le voyage.
about-chameleon = Il vous suit toute la partie. Il compte pour votre bilan et vos demandes, mais ne rapporte pas l’écu des acteurs.
about-secret-request = Personne d’autre ne la voit. À chaque spectacle, vous pouvez dévoiler une demande ; celle du premier rapporte encore au second.
about-revealed-request = Cette demande est dévoilée : elle rapporte désormais à chaque spectacle.
about-worth = Si le spectacle avait lieu maintenant, elle vous rapporterait { ecus }.
about-balance = Votre bilan, ce sont les niveaux de vos acteurs du genre que veut le roi, moins ceux de l’autre genre.
about-city = Une troupe seule prend ces cartes, dans cet ordre. À plusieurs, elles sont perdues.
about-empty-city = Il n’y a aucune carte ici. Quiconque vient pioche une demande secrète.
about-city-visitors = { $count ->
    [0] Tout le monde a déjà joué cette carte voyage.
    [one] Il n’y a que { $names } qui ait encore cette carte voyage.
   *[other] { $names } ont encore cette carte voyage.
}

## Board

currency = écus
cities = Cités
troupes = Troupes
season = Saison { $season }
round = Tour { $round }/{ $rounds }
king-wants = Le roi veut une { wanted-kind }
needle-at = { wanted-kind } { $strength }
theatre-summary = L’aiguille est sur { $needle }. { $managers ->
    [0] Aucun régisseur n’est
    [one] Un régisseur est
   *[other] { $managers } régisseurs sont
} sur la scène.
deck-left = { $cards ->
    [0] La pioche est vide : le spectacle suivra ce tour.
    [one] Il reste une carte dans la pioche. Le spectacle suivra le tour où elle sortira.
   *[other] Il reste { $cards } cartes dans la pioche. Le spectacle suivra le tour qui la videra.
}
visited-by = Déjà visitée par { $names }
troupe-of = { $name } et sa troupe
has-chosen = A choisi
is-thinking = Réfléchit
leaning = Ses acteurs penchent de { $levels } vers la { wanted-kind }.
no-leaning = Ses acteurs ne penchent d’aucun côté.
secret-requests = { $count ->
    [0] Aucune demande secrète.
    [one] Une demande secrète.
   *[other] { $count } demandes secrètes.
}
revealed-request = Une demande dévoilée
your-travel-cards = Vos cartes voyage
travel-card = Carte voyage { $number } : { $city }
travel-card-spent = Carte voyage { $number } : { $city }, déjà jouée

## Questions

ask-travel = { $count ->
    [one] Où allez-vous ?
   *[other] Choisissez deux cités
}
hint-travel = Sans rival, vous raflez les cartes. À plusieurs, personne ne les a.
hint-haul = Sans rival : { $gains }.
hint-no-haul = Rien à rafler : vous piocherez une demande secrète.
haul-level-1 = vos cartes voyage reprises
haul-level-2 = un écu à voler
haul-level-3 = un régisseur en scène
haul-level-4 = un bel acteur
haul-level-5 = une vedette à payer
sail = Lever l’ancre
sail-to = Cap sur { $city }
you-chose = Vous avez choisi { $cities }
may-change = Vous pouvez encore changer d’avis.
others-are-asked = { $asking ->
    [acrobats] Un saltimbanque va peut-être faire son numéro.
    [travel] Chacun choisit sa destination en secret.
    [steal] Quelqu’un va perdre un écu.
    [court] Un acteur ira peut-être à la cour.
    [discard] Une demande secrète est de trop.
   *[show] Les troupes préparent le spectacle.
}
ask-acrobats = Un saltimbanque ?
hint-acrobats = Chacun fait son numéro une fois par saison.
hint-last-call = Dernière occasion avant le spectacle.
not-now = Passer
use = Jouer
brief-ox = Réserver une cité
brief-horse = Visiter deux cités
brief-monkey = Déplacer l’aiguille
brief-fox = Piocher une demande
brief-magpie = Échanger les cartes de deux cités
brief-cat = Congédier un acteur
use-ox = Choisissez une cité : elle est à vous pour ce tour.
use-horse = Vous jouerez deux cartes voyage ce tour-ci.
use-monkey = De quel côté tire-t-il l’aiguille ?
use-fox = Vous piocherez une demande secrète.
use-magpie = Choisissez deux cités pour échanger leurs cartes.
use-cat = Qui quitte votre troupe ?
monkey-pull = { $steps ->
    [one] 1 cran
   *[other] { $steps } crans
} vers la { wanted-kind }
needle-would-be = Aiguille : { $needle }
needle-would-turn = Le roi bascule : { $needle }
needle-would-stay = L’aiguille ne bouge pas
ask-court = Un acteur à la cour ?
hint-court = Il quitte votre troupe et influence le roi.
send = À la cour : { $card }
send-nobody = Tout garder
ask-steal = À qui volez-vous un écu ?
hint-steal = Votre acteur de niveau 2 subtilise 1 écu à un adversaire.
ask-discard = Une demande de trop
hint-discard = Vous n’en gardez que trois. Laquelle sacrifier ?
discard = Défausser
worth-now = Vaut { ecus } pour l’instant
ask-show = Réglez votre spectacle
hint-show = { $requests ->
    [0] Donnez un rôle à vos caméléons.
   *[other] Dévoilez une demande, ou aucune.
} Recette prévue : { ecus }.
show-is-set = Votre spectacle est prêt
raise-curtain = En scène !
chameleon-plays = { $mood ->
    [comedy] Sera comédien
   *[tragedy] Sera tragédien
}
tap-to-switch = Touchez pour changer

## The show and the end

show-of = { $season ->
    [1] Le premier spectacle
   *[other] Le dernier spectacle
}
next-season = En route pour la saison 2
see-result = Voir qui l’emporte
place = { $place ->
    [1] 1ᵉʳ
   *[other] { $place }ᵉ
}
line-start = Bourse de départ
line-purses = Primes
line-stage = Régisseurs sur la scène
line-stolen = Volé aux adversaires
line-robbed = Dérobé par des voleurs
line-fees = Cachets des vedettes
line-actors = { $mood ->
    [comedy] { $figure ->
        [0] Aucun comédien
        [one] 1 comédien
       *[other] { $figure } comédiens
    }
   *[tragedy] { $figure ->
        [0] Aucun tragédien
        [one] 1 tragédien
       *[other] { $figure } tragédiens
    }
}
line-balance = Bilan { $signed } : { $pleased ->
    [true] le roi est conquis
   *[false] le roi reste de marbre
}
line-best = Meilleur spectacle
line-request-each = { $name } : { ecus } { $text } (× { $figure })
line-request-once = { $name } : { ecus } { $text }

## Rules

rule-aim = Vous dirigez une troupe de théâtre pendant deux saisons. Chacune s’achève par un spectacle devant un roi aux goûts changeants. Après le second, la troupe la plus riche l’emporte.
rules-round = Un tour
rule-travel-title = Le voyage.
rule-travel = Chacun choisit une cité en secret, puis tout le monde se dévoile. Cette carte voyage est alors jouée : dans chaque port, les caravelles montrent qui ne peut pas encore y revenir.
rule-alone-title = Aucun rival en vue ?
rule-alone = Prenez toutes les cartes de la cité, en commençant par la plus récente. Les primes paient aussitôt, les saltimbanques vous rejoignent et chaque acteur engagé produit son effet.
rule-court-title = Puis la cour.
rule-court = Vous pouvez renoncer à un acteur engagé ce tour-ci : l’aiguille avance vers son genre d’autant de crans que son niveau.
rule-clash-title = Plusieurs troupes ?
rule-clash = C’est la querelle, et les cartes sont perdues. L’aiguille bouge de l’écart entre les niveaux des comédiens et des tragédiens, et chaque joueur présent pioche une demande secrète. On en pioche une aussi dans une cité vide.
rule-refill-title = Tour suivant.
rule-refill = Chaque cité reçoit une carte de plus. S’il ne vous reste qu’une carte voyage, vous les reprenez toutes. Le tour qui vide la pioche est le dernier de la saison.
rules-king = Le roi et sa cour
rule-king-title = Son humeur.
rule-king = L’aiguille indique ce que veut le roi, et à quel point. Elle n’a pas de milieu : un seul cran sépare comédie 1 de tragédie 1. Dès qu’elle change de côté, tous les régisseurs quittent la scène.
rule-requests-title = Les demandes secrètes.
rule-requests = Les courtisans paient bien leurs caprices. Vous pouvez en garder trois ; à la quatrième, défaussez-en une.
rules-show = Le spectacle
rule-pay-actors-title = 1 écu par acteur
rule-pay-actors = du genre que veut le roi.
rule-pay-balance-title = 3 écus, ou 5 en saison 2,
rule-pay-balance = si votre bilan est positif : vos niveaux dans le genre attendu, moins vos niveaux dans l’autre.
rule-pay-best-title = Autant encore
rule-pay-best = pour le meilleur bilan positif, ex æquo compris.
rule-pay-requests-title = Une demande
rule-pay-requests = peut être dévoilée, et rapporte. Celle du premier spectacle rapporte de nouveau au second.
rule-example = En saison 1, le roi veut une comédie. Vous avez des comédiens 5 et 4 et un tragédien 2, soit un bilan de 7, le meilleur de la table. Vous gagnez 2 + 3 + 3 = 8 écus.
rule-between = Entre les saisons, vos acteurs s’en vont. Vous gardez écus, saltimbanques et demandes, et les cartes voyage jouées le restent. La nouvelle humeur du roi se tire à pile ou face.
rules-actors = Les acteurs
rules-acrobats = Les saltimbanques
rule-acrobats = Le singe, le renard et le chat peuvent aussi agir juste avant le spectacle. Dès qu’un bœuf ou un cheval est de sortie, l’autre attend le tour suivant.
rules-two = À deux joueurs
rule-two = Chacun dirige aussi une troupe amie, aux voiles blanches. Elle voyage au hasard, et vous apprenez en secret où elle va avant de choisir. Elle ne gagne rien : seule, elle fait défausser les cartes de la cité ; en compagnie, elle provoque une querelle.
rules-keys = Au clavier
rule-keys = Les touches 1 à 8 désignent une cité, et Entrée confirme. Tab parcourt les cartes et les boutons, S abrège une animation, et le point d’interrogation ouvre ces règles.
