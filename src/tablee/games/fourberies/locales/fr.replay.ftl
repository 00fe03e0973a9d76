secret-route = Cap sur { $cities }
secret-no-route = Aucune ville choisie
secret-friend = Troupe amie : { $city }
secret-programme = { $count ->
    [0] Spectacle prêt
    [one] Spectacle prêt, avec un caméléon en comédien
   *[other] Spectacle prêt, avec { $count } caméléons en comédiens
}
