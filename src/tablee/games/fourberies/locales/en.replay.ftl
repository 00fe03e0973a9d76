secret-route = Bound for { $cities }
secret-no-route = No city chosen
secret-friend = Friendly troupe: { $city }
secret-programme = { $count ->
    [0] Ready for the show
    [one] Ready for the show, with one chameleon as a comedian
   *[other] Ready for the show, with { $count } chameleons as comedians
}
