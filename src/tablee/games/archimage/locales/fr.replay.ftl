secret-stock = Dessus du paquet
secret-no-card = Aucune carte cachée
