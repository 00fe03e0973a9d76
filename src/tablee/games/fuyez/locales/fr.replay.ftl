secret-deck = Prochaines cartes de la pioche
