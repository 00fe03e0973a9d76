aid = Aide
aid-in-full = Aide de jeu
full-rules = Règles complètes
lesson = Tutoriel
lesson-new-tab = (dans un nouvel onglet ; vous gardez votre place)
lesson-loading = On dresse la table…
lesson-next = Suite
lesson-back = Retour
lesson-restart = Début
lesson-leave = Quitter
lesson-where = Montrez-moi
lesson-watch = Regardez…
lesson-understood = D’accord
lesson-nudge = Dans une vraie partie, pourquoi pas ! Ici, suivez la main : j’ai quelque chose à vous montrer.
lesson-not-yet = Quel enthousiasme ! Laissez-moi finir, je vous dirai quand jouer.
lesson-is-over = La leçon s’arrête ici. Gardez ce coup pour une vraie partie !
lesson-play = { $brief ->
    [1] Jouer
   *[other] Jouer pour de bon
}
lesson-return = { $brief ->
    [1] Ma table
   *[other] Retourner à ma table
}
lesson-no-game = Ce jeu n’existe pas ici.
lesson-broken = Le tutoriel de ce jeu ne peut pas être joué. { $problems }
