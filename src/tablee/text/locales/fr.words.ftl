## Any game in words

words-and = { $first } et { $last }
words-about = { $what } : { $text }
words-you = { $name } (vous)
words-none = rien
words-semicolon = {" ; "}
words-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
words-position = La situation
words-seats = Les joueurs
words-your-turn = À vous.
words-debate = Les automates vous laissent le temps de lire et de discuter.
words-let-bots-go = Laisser jouer les automates
words-range = { $label }, de { $least } à { $most }
words-pick-some = { $least ->
    [one] Cochez au moins une case.
   *[other] Cochez { $least } cases.
}

## In the page

words-title = Jouer en toutes lettres
words-go-to-moves = Aller à vos coups
words-close = Au plateau
words-moves = Vos coups
words-lately = Depuis votre dernier coup
words-nothing-new = Rien pour l’instant.
words-whole-log = Tout le journal
words-say-position = Faire le point
words-confirm = Valider
words-skip-story = Passer le récit
words-story-waits = Le récit attend que vous continuiez.
words-earlier = { $count ->
    [one] Un événement antérieur n’est que dans le journal.
   *[other] { $count } événements antérieurs ne sont que dans le journal.
}
words-may-answer = Vous pouvez répondre : { $choice }.
words-news = Annonces
words-undone = Annulé : { $text }
words-keys-title = Touches
words-keys = W ouvre et ferme ce panneau. M mène à vos coups, et les touches 1 à 9 à l’un d’eux ; Entrée le joue. S fait le point. H demande un conseil, si la table le permet. Pour l’hôte, P met en pause et reprend. Avec un lecteur d’écran, ces touches demandent le mode formulaire ; les titres mènent partout sans elles.

## In a terminal

terminal-player = Joueur
terminal-welcome = Vous êtes { $name }, face à { $bots }. Tapez un numéro puis Entrée, ou ? pour l’aide.
terminal-unsaved = Cette campagne dure jusqu’à votre départ : elle n’est pas enregistrée.
terminal-more = Entrée pour lire la suite
terminal-back = Retour
terminal-help-number = Jouer ce choix. Un montant peut le suivre, par exemple : 3 12
terminal-help-board = Afficher tout le plateau, détails compris
terminal-help-log = Afficher tout le journal, menus faits compris
terminal-help-rules = Afficher les règles en bref
terminal-help-help = Afficher cette aide
terminal-help-quit = Quitter la partie, comme Ctrl+C
terminal-help-blank = Quand une valeur vous est demandée, Entrée prend celle entre crochets, et < revient en arrière.
terminal-no-such-choice = Tapez un numéro de 1 à { $most }, ou ? pour l’aide.
terminal-no-amount = Ce choix n’attend rien après son numéro.
terminal-bad-number = Tapez un nombre entier de { $least } à { $most }, ou < pour revenir.
terminal-bad-text = Tapez de { $least } à { $most } caractères, ou < pour revenir.
terminal-bad-picks = Tapez { $least ->
    [one] un numéro
   *[other] { $least } numéros différents
} de la liste, ou < pour revenir.
terminal-leave = En rester là
terminal-left = Vous quittez la table. Pour retrouver la même donne : --seed { $seed }
terminal-recorded = La partie est enregistrée dans { $file }. Pour la revoir : tablee replay { $file }
terminal-real-time = { $game } se joue contre la montre, ce qu’un terminal ne permet pas. Lancez « tablee serve » et jouez dans la page, où la touche W met le jeu en toutes lettres.
terminal-game-master = { $game } : cette table réunit un meneur de jeu et ses joueurs, qu’aucun automate ne remplace. Lancez « tablee serve » et jouez dans la page, où la touche W met le jeu en toutes lettres.
terminal-bad-language = --language attend en ou fr, et non { $value }.
terminal-bad-name = --name attend de 1 à { $most } caractères visibles.
terminal-bots-miscounted = --bots nomme { $named } automates pour { $bots } autres places. Nommez-en un par place, ou un seul pour toutes.
terminal-no-record = { $game } : un enregistrement en dévoilerait les secrets, les joueurs n’en reçoivent donc pas. Retirez --record.
terminal-record-exists = { $file } existe déjà. Donnez à --record un nouveau fichier.
terminal-cannot-write = Impossible d’écrire { $file } : { $reason }.
terminal-pick-some = { $label } : tapez { $least } numéros
terminal-go-on = On continue ?
terminal-campaign-over = La campagne s’achève.
