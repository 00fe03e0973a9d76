words-free = Chacun peut tenter un Test à tout moment.
words-pending = Tests en attente
words-test = { $what } ({ $name })
words-unknown = à préciser
words-odds = Il faut { $needed } : { $chance } % de réussite.
words-exploits = Exploits réussis : { $won } sur { $exploits }.
words-tally = Tests réussis : { $successes } sur { $tests }. Exploits : { $exploits }. Faiblesses : { $flaws }. Désastres : { $disasters }.
words-faces = { $first }, puis { $second }
words-from-pool = Fursas de la réserve
words-pay-with = Payer avec
words-pool-first = La réserve, si elle le peut
words-value = Points ajoutés, ou Augmentations Gratuites d’une capacité
words-won = Exploits réussis
words-whom = Qui ?
words-save = Enregistrer ce Test sous son nom
words-roll = Lancer le dé
words-give-base = Indiquer Trait + Talent
words-stake = Oser des Exploits ou engager des Fursas
words-this-test = Autres choix pour ce Test
words-real-die = Saisir la face d’un vrai dé
words-succeeded = Le déclarer réussi, sans dé
words-failed = Le déclarer raté, sans dé
words-test-for = Tenter un Test à la place d’un joueur
words-cancelling = Annuler un effet, pour un Fursa
words-cancel = Annuler { $effect }{ $named ->
    [0] {" "}pour la prochaine Action
   *[1] {" "}pour { $test }
}
words-counter = Annuler l’effet d’un Exploit : { $test }
words-lift = Retirer { $effect }
words-waive = Ne pas compter { $effect } dans ce Test
words-reinstate = Compter de nouveau { $effect } dans ce Test
words-effect-on-figure = Poser un effet sur un seul PNJ
words-with-a-die = { $test }, avec un dé
words-won-or-all = Exploits réussis (tous, si la case reste vide)
words-forget = Supprimer { $test }
words-character = Nommer votre personnage
words-leave = Noter l’absence d’un joueur
words-return = Faire revenir un joueur

## The shell's words, in this game's

words-your-turn = {""}
