game-title = Cartes
played = { $seat } joue { $card }.
