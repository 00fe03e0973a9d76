secret-stock = Prochaines cartes du paquet
secret-no-card = Aucune carte cachée
