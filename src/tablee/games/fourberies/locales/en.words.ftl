words-show = At the show, you earn:
words-round = Season { $season }, round { $round }
words-requests = Your requests
words-cards = What the cards do
words-tired = { $card } (used)
words-actors = Actors: { $items }.
words-acrobats = Acrobats: { $items }.
words-revealed = Revealed: { $items }.
words-pays = { ecus } { $text }
words-empty-city = No card: you would draw a request.
words-cannot-come = { $names } cannot come.
words-do-travel = Sail to { $city }
words-do-gallop = Sail to two cities
words-do-steal = Steal from { $seat }
words-do-court = Send { $card } to court
words-do-discard = Discard “{ $request }”
words-do-show = Go on stage, revealing no request
words-do-reveal = Go on stage, revealing “{ $request }”
words-cast = { $show }, with chameleons: { $comedians } in comedy, { $tragedians } in tragedy
words-expect = Expect { ecus }.
words-do-pass = { $asking ->
    [court] Send nobody
   *[other] Let the acrobats rest
}
words-use-ox = Ox: reserve a city
words-do-ox = Reserve { $city }
words-do-horse = Horse: visit two cities this round
words-use-monkey = Monkey: move the needle
words-do-monkey = Pull it { $steps ->
    [one] one step
   *[other] two steps
} toward { wanted-kind }
words-do-fox = Fox: draw a secret request
words-do-magpie = Magpie: swap the cards of two cities
words-use-cat = Cat: dismiss an actor
words-do-cat = Dismiss { $card }
