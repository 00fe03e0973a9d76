secret-stock = Prochaines cartes du talon
secret-no-card = Aucune carte cachée
