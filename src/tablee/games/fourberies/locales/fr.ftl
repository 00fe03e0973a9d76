game-title = Fourberies
game-pitch = Voguez de cité en cité, recrutez comédiens et tragédiens, et retournez l’humeur du roi avant le lever de rideau. La troupe la plus riche l’emporte.
game-credits = Un jeu de Bruno Cathala et Christian Martinez, édité par Bombyx. Cette version n’est pas officielle ; ses cartes et ses dessins sont les nôtres.

ecus = { $ecus ->
    [one] { $ecus } écu
   *[other] { $ecus } écus
}
wanted-kind = { $mood ->
    [comedy] comédie
   *[tragedy] tragédie
}

## Events

season-begins = La saison { $season } commence.
coin-tossed = Pile ou face : le roi se réveille avec une envie de { wanted-kind }.
round-begins = Tour { $round }
card-dealt = { $city } reçoit : { $card }.
last-call = La pioche est vide. Dernier appel avant le spectacle !
friend-drawn = Votre troupe amie ira à { $city }.
acrobats-rest = { $seat } laisse ses saltimbanques se reposer.
ox-used = { $seat } envoie son bœuf à { $city } : personne d’autre ne peut s’y rendre.
horse-used = { $seat } selle son cheval et visitera deux cités.
monkey-used = { $seat } laisse son singe tirer l’aiguille { $steps ->
    [one] d’un cran
   *[other] de deux crans
} vers la { wanted-kind }.
fox-used = { $seat } envoie son renard flairer une demande.
magpie-used = { $seat } lâche sa pie, qui échange les cartes de deux cités : { $city } et { $other_city }.
cat-used = { $seat } charge son chat de congédier un acteur : { $card }.
route-chosen = { $seat } a choisi sa destination.
your-route = Vous avez choisi { $city }.
your-gallop = Vous avez choisi { $city } et { $other_city }.
sailed = { $seat } met le cap sur { $city }.
friend-sailed = La troupe amie que dirige { $seat } met le cap sur { $city }.
alone = { $seat } ne croise aucun rival à { $city } et rafle les cartes.
clash = Querelle à { $city } ! Les cartes sont perdues pour tout le monde.
clash-echoes = La rumeur parvient au roi : { $comedy } pour la comédie, { $tragedy } pour la tragédie.
city-empty = Il n’y a personne à rencontrer à { $city }.
friend-alone = Une troupe amie est seule à { $city } : les cartes sont défaussées.
friend-ignored = Le bœuf interdit { $city } aux troupes amies.
purse-taken = { $seat } empoche une prime de { ecus }.
acrobat-joins = { $seat } accueille un saltimbanque : { $card }.
actor-joins = { $seat } engage : { $card }.
actor-walks-out = { $seat } n’a pas de quoi payer le cachet ; la vedette claque la porte : { $card }.
caravels-recalled = Niveau 1 : { $seat } reprend toutes ses cartes voyage et ses caravelles.
ecu-stolen = Niveau 2 : { $seat } vole 1 écu à { $other_seat }.
nothing-to-steal = Niveau 2 : { $seat } ne trouve pas un écu à voler.
stage-pays = Niveau 3 : { $seat } touche { ecus }, un par régisseur sur la scène.
fee-paid = Niveau 5 : { $seat } verse 1 écu de cachet à sa vedette.
sent-to-court = { $seat } envoie un acteur à la cour : { $card }.
court-declined = { $seat } n’envoie personne à la cour.
needle-moves = L’aiguille passe sur { wanted-kind } { $strength }.
needle-stays = L’aiguille reste sur { wanted-kind } { $strength }.
managers-go-home = Le roi a changé d’humeur : tous les régisseurs quittent la scène.
request-drawn = { $seat } pioche une demande secrète.
your-request = Votre nouvelle demande : { $request }.
no-request-left = Il ne reste aucune demande à piocher pour { $seat }.
requests-reshuffled = Les demandes défaussées sont mélangées en une nouvelle pioche.
request-discarded = { $seat } défausse une demande.
your-discard = Vous avez défaussé : { $request }.
hand-refilled = { $seat } arrive au bout de ses cartes voyage et les reprend toutes.
friend-reshuffled = La troupe amie que dirige { $seat } remélange ses cartes voyage.
show-chosen = { $seat } a réglé son spectacle.
show-begins = Le rideau se lève ! Le roi veut une { wanted-kind }.
chameleons-cast = { $seat } donne un rôle à ses caméléons : { $comedians } côté comédie, { $tragedians } côté tragédie.
request-revealed = { $seat } dévoile une demande : { $request }.
paid-for-actors = { $seat } gagne { ecus } pour ses acteurs du genre attendu.
paid-for-balance = { $ecus ->
    [0] Avec un bilan de { $figure }, { $seat } laisse le roi de marbre.
   *[other] Avec un bilan de { $figure }, { $seat } plaît au roi : { ecus }.
}
paid-for-best = { $seat } a donné le meilleur spectacle : { ecus } de plus.
paid-for-request = { $seat } gagne { ecus } pour « { $request } ».
richest = { $seat } l’emporte avec { ecus } !

## Refusals

ox-has-left = Avec le bœuf, votre destination est déjà fixée pour ce tour.
other-question = { $asking ->
    [acrobats] Pour l’instant, jouez un saltimbanque ou passez.
    [travel] Pour l’instant, choisissez votre destination.
    [steal] Pour l’instant, choisissez à qui voler un écu.
    [court] Pour l’instant, envoyez un acteur à la cour ou passez.
    [discard] Pour l’instant, défaussez une demande.
   *[show] Pour l’instant, préparez votre spectacle.
}
two-cities-needed = Avec le cheval, il faut choisir deux cités.
one-city-only = Sans le cheval, on ne choisit qu’une cité.
card-spent = Vous avez déjà joué la carte voyage de la cité { $city }.
city-barred = Un bœuf barre la route de la cité { $city } pour ce tour.
cannot-steal = On ne vole qu’un adversaire qui possède au moins un écu.
not-hired-this-round = Seul un acteur engagé ce tour-ci peut aller à la cour.
request-not-held = Cette demande n’est pas dans votre main.
too-many-chameleons = Vous pouvez faire jouer la comédie à { $chameleons } de vos caméléons au plus.
acrobat-tired = Ce saltimbanque a déjà fait son numéro cette saison.
acrobat-not-held = Ce saltimbanque n’est pas dans votre troupe.
actor-not-held = Cet acteur n’est pas dans votre troupe.
not-before-the-show = Juste avant le spectacle, seuls le singe, le renard et le chat peuvent agir.
ox-or-horse = Un bœuf ou un cheval est déjà de sortie ce tour-ci.
