words-show = Au spectacle, vous gagnez :
words-round = Saison { $season }, tour { $round }
words-requests = Vos demandes
words-cards = L’effet des cartes
words-tired = { $card } (numéro fait)
words-actors = Acteurs : { $items }.
words-acrobats = Saltimbanques : { $items }.
words-revealed = Demandes dévoilées : { $items }.
words-pays = { ecus } { $text }
words-empty-city = Aucune carte : vous piocheriez une demande.
words-cannot-come = { $names } { $count ->
    [one] ne peut
   *[other] ne peuvent
} pas venir.
words-do-travel = Cap sur { $city }
words-do-gallop = Mettre le cap sur deux cités
words-do-steal = Voler un écu à { $seat }
words-do-court = Envoyer { $card } à la cour
words-do-discard = Défausser « { $request } »
words-do-show = Entrer en scène sans dévoiler de demande
words-do-reveal = Entrer en scène en dévoilant « { $request } »
words-cast = { $show }, caméléons : { $comedians } en comédie, { $tragedians } en tragédie
words-expect = Recette prévue : { ecus }.
words-do-pass = { $asking ->
    [court] N’envoyer personne
   *[other] Laisser les saltimbanques au repos
}
words-use-ox = Bœuf : réserver une cité
words-do-ox = Réserver { $city }
words-do-horse = Cheval : visiter deux cités ce tour-ci
words-use-monkey = Singe : déplacer l’aiguille
words-do-monkey = La tirer { $steps ->
    [one] d’un cran
   *[other] de deux crans
} vers la { wanted-kind }
words-do-fox = Renard : piocher une demande secrète
words-do-magpie = Pie : échanger les cartes de deux cités
words-use-cat = Chat : congédier un acteur
words-do-cat = Congédier { $card }
