game-title = Fourberies
game-pitch = Sail from city to city, hire comedians and tragedians, and sway a moody King before the curtain rises. The richest troupe wins.
game-credits = A game by Bruno Cathala and Christian Martinez, published by Bombyx (Histrio in English). This version is unofficial; its cards and drawings are our own.

ecus = { $ecus ->
    [one] { $ecus } écu
   *[other] { $ecus } écus
}
wanted-kind = { $mood ->
    [comedy] comedy
   *[tragedy] tragedy
}

## Events

season-begins = Season { $season } begins.
coin-tossed = A coin is tossed: the King wakes up wanting { wanted-kind }.
round-begins = Round { $round }
card-dealt = { $city } receives: { $card }.
last-call = The deck is empty. Last call before the show!
friend-drawn = Your friendly troupe will go to { $city }.
acrobats-rest = { $seat } lets the acrobats rest.
ox-used = { $seat } sends the ox ahead to { $city }: nobody else may go there.
horse-used = { $seat } saddles the horse, and will visit two cities.
monkey-used = { $seat } lets the monkey tug the needle { $steps ->
    [one] one step
   *[other] two steps
} toward { wanted-kind }.
fox-used = { $seat } sends the fox to sniff out a request.
magpie-used = { $seat } has the magpie swap the cards of { $city } and { $other_city }.
cat-used = { $seat } has the cat show an actor the door: { $card }.
route-chosen = { $seat } has chosen a destination.
your-route = You chose { $city }.
your-gallop = You chose { $city } and { $other_city }.
sailed = { $seat } sails to { $city }.
friend-sailed = The friendly troupe run by { $seat } sails to { $city }.
alone = { $seat } is alone in { $city }, and takes its cards.
clash = Clash in { $city }! Its cards are lost to everyone.
clash-echoes = The quarrel reaches the King: { $comedy } for comedy, { $tragedy } for tragedy.
city-empty = There is nobody to meet in { $city }.
friend-alone = A friendly troupe is alone in { $city }: its cards are discarded.
friend-ignored = The ox keeps friendly troupes out of { $city }.
purse-taken = { $seat } pockets a purse of { ecus }.
acrobat-joins = { $seat } takes on an acrobat: { $card }.
actor-joins = { $seat } hires: { $card }.
actor-walks-out = { $seat } has no écu for the fee, so a star walks out: { $card }.
caravels-recalled = Level 1: { $seat } takes back every travel card and caravel.
ecu-stolen = Level 2: { $seat } steals 1 écu from { $other_seat }.
nothing-to-steal = Level 2: { $seat } finds no rival with an écu to steal.
stage-pays = Level 3: { $seat } takes { ecus }, one for each manager now on the stage.
fee-paid = Level 5: { $seat } pays the star’s fee of 1 écu.
sent-to-court = { $seat } sends an actor to court: { $card }.
court-declined = { $seat } sends nobody to court.
needle-moves = The needle moves to { wanted-kind } { $strength }.
needle-stays = The needle stays on { wanted-kind } { $strength }.
managers-go-home = The King has changed sides: every manager leaves the stage.
request-drawn = { $seat } draws a secret request.
your-request = Your new request: { $request }.
no-request-left = No request is left for { $seat } to draw.
requests-reshuffled = The discarded requests are shuffled into a new deck.
request-discarded = { $seat } discards a request.
your-discard = You discarded: { $request }.
hand-refilled = { $seat } is running out of travel cards, and takes them all back.
friend-reshuffled = The friendly troupe run by { $seat } reshuffles its travel cards.
show-chosen = { $seat } is ready for the show.
show-begins = The curtain rises! The King wants { wanted-kind }.
chameleons-cast = { $seat } casts the chameleons: { $comedians } in comedy, { $tragedians } in tragedy.
request-revealed = { $seat } reveals a request: { $request }.
paid-for-actors = { $seat } earns { ecus } for actors of the wanted kind.
paid-for-balance = { $ecus ->
    [0] With a balance of { $figure }, { $seat } fails to please the King.
   *[other] With a balance of { $figure }, { $seat } pleases the King: { ecus }.
}
paid-for-best = { $seat } gave the best show: { ecus } more.
paid-for-request = { $seat } earns { ecus } for “{ $request }”.
richest = { $seat } wins with { ecus }!

## Refusals

ox-has-left = Your ox has already taken you to a city this round.
other-question = { $asking ->
    [acrobats] Right now, use an acrobat or pass.
    [travel] Right now, choose where to travel.
    [steal] Right now, choose whom to steal from.
    [court] Right now, send an actor to court or pass.
    [discard] Right now, discard a request.
   *[show] Right now, prepare your show.
}
two-cities-needed = With the horse, you must choose two cities.
one-city-only = Without the horse, you can choose only one city.
card-spent = Your travel card for city { $city } is already spent.
city-barred = An ox bars the way to city { $city } this round.
cannot-steal = You can only steal from a rival who has an écu.
not-hired-this-round = Only an actor whom you hired this round can go to court.
request-not-held = That request is not in your hand.
too-many-chameleons = You can cast from 0 to { $chameleons } chameleons as comedians.
acrobat-tired = That acrobat has already performed this season.
acrobat-not-held = That acrobat is not in your troupe.
actor-not-held = That actor is not in your troupe.
not-before-the-show = Just before the show, only the monkey, the fox and the cat can act.
ox-or-horse = An ox or a horse is already out this round.
