game-title = Cards
played = { $seat } plays { $card }.
