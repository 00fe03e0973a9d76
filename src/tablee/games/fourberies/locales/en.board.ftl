## Cards

card-comedian = Comedian
card-tragedian = Tragedian
card-purse = Purse
card-chameleon = Chameleon
card-ox = Ox
card-horse = Horse
card-monkey = Monkey
card-fox = Fox
card-magpie = Magpie
card-cat = Cat
named-comedian = { $name } (comedian { $value })
named-tragedian = { $name } (tragedian { $value })
named-purse = { $name } of { $value }
tired = { $card }, used this season
level = Level { $level }
effect-purse = Take { ecus }.
effect-level-1 = When hired: take back all your travel cards and caravels.
effect-level-2 = When hired: steal 1 écu from a rival.
effect-level-3 = When hired: put a manager on the stage, then take 1 écu for each manager there, whoever owns it.
effect-level-4 = No effect when hired: just a fine actor.
effect-level-5 = When hired: pay a fee of 1 écu. If you have none, the star walks out.
power-chameleon = At the show, plays as a level-1 comedian or tragedian, as you choose.
power-ox = Play your travel card at once, face up. Nobody else may go to that city.
power-horse = Play two travel cards this round, and visit both cities.
power-monkey = Move the needle 1 or 2 steps, either way.
power-fox = Draw a secret request.
power-magpie = Swap the cards of two cities.
power-cat = Dismiss one of your actors. The needle stays.
about-actor = In your troupe, adds { $value } to your balance if the King wants { wanted-kind }, and takes { $value } away if he does not. At court, or lost in a clash, moves the needle { $value } toward { wanted-kind }.
about-acrobat = An acrobat stays with you for the whole game, and performs once a season, before the troupes travel.
about-chameleon = It stays with you for the whole game. It counts for your balance and your requests, but earns no écu as an actor.
about-secret-request = Only you can see it. At each show you may reveal one request; one revealed in the first pays again in the second.
about-revealed-request = This request is face up: it pays at every show from now on.
about-worth = If the show were held now, it would pay you { ecus }.
about-balance = Your balance is your actors’ levels of the kind that the King wants, less those of the other kind.
about-city = A troupe that comes alone takes these cards, in this order. If several come, the cards are lost.
about-empty-city = There is no card here. Whoever comes draws a secret request.
about-city-visitors = { $count ->
    [0] Everyone has spent this travel card.
    [one] Only { $names } still holds this travel card.
   *[other] { $names } still hold this travel card.
}

## Board

currency = écus
cities = Cities
troupes = Troupes
season = Season { $season }
round = Round { $round }/{ $rounds }
king-wants = The King wants { wanted-kind }
needle-at = { wanted-kind } { $strength }
theatre-summary = The needle is on { $needle }. { $managers ->
    [0] No manager is
    [one] One manager is
   *[other] { $managers } managers are
} on the stage.
deck-left = { $cards ->
    [0] The deck is empty: the show follows this round.
    [one] One card is left in the deck. The show follows the round in which it is dealt.
   *[other] { $cards } cards are left in the deck. The show follows the round that empties it.
}
visited-by = Already visited by { $names }
troupe-of = The troupe of { $name }
has-chosen = Ready
is-thinking = Thinking
leaning = Its actors lean toward { wanted-kind } by { $levels }.
no-leaning = Its actors lean neither way.
secret-requests = { $count ->
    [0] No secret request.
    [one] One secret request.
   *[other] { $count } secret requests.
}
revealed-request = A revealed request
your-travel-cards = Your travel cards
travel-card = Travel card { $number }: { $city }
travel-card-spent = Travel card { $number }: { $city }, spent

## Questions

ask-travel = { $count ->
    [one] Where do you sail?
   *[other] Pick two cities
}
hint-travel = Alone, you take its cards. Meet a rival, and nobody does.
hint-haul = If you are alone: { $gains }.
hint-no-haul = Nothing there: you will draw a secret request.
haul-level-1 = all your travel cards back
haul-level-2 = an écu to steal
haul-level-3 = a manager on the stage
haul-level-4 = a fine actor
haul-level-5 = a star to pay
sail = Set sail
sail-to = Sail to { $city }
you-chose = You chose { $cities }
may-change = You can still change your mind.
others-are-asked = { $asking ->
    [acrobats] An acrobat may be about to perform.
    [travel] Destinations are chosen in secret.
    [steal] Someone is about to lose an écu.
    [court] An actor may be sent to court.
    [discard] One secret request must go.
   *[show] The troupes are preparing the show.
}
ask-acrobats = Use an acrobat?
hint-acrobats = Each performs once a season.
hint-last-call = Last chance before the show.
not-now = Not now
use = Play
brief-ox = Reserve a city
brief-horse = Visit two cities
brief-monkey = Move the needle
brief-fox = Draw a request
brief-magpie = Swap two cities’ cards
brief-cat = Dismiss an actor
use-ox = Pick a city: it is yours alone this round.
use-horse = You will play two travel cards this round.
use-monkey = Which way does it pull the needle?
use-fox = You will draw a secret request.
use-magpie = Pick two cities, to swap their cards.
use-cat = Who leaves your troupe?
monkey-pull = { $steps } toward { wanted-kind }
needle-would-be = Needle: { $needle }
needle-would-turn = The King turns to { $needle }
needle-would-stay = The needle stays put
ask-court = Send an actor to court?
hint-court = They leave your troupe, and sway the King.
send = To court: { $card }
send-nobody = Keep all
ask-steal = Steal from whom?
hint-steal = Your level-2 actor lifts 1 écu from a rival.
ask-discard = One request too many
hint-discard = You may hold three. Pick the one to give up.
discard = Discard
worth-now = Now worth { ecus }
ask-show = Prepare your show
hint-show = { $requests ->
    [0] Cast your chameleons.
   *[other] Reveal one request, or none.
} Expect { ecus }.
show-is-set = Your show is ready
raise-curtain = On stage!
chameleon-plays = Plays { wanted-kind }
tap-to-switch = Tap to switch

## The show and the end

show-of = { $season ->
    [1] The first show
   *[other] The last show
}
next-season = On to season 2
see-result = See who won
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
line-start = Starting purse
line-purses = Purses found
line-stage = Managers on the stage
line-stolen = Stolen from rivals
line-robbed = Lost to thieves
line-fees = Stars’ fees
line-actors = { $mood ->
    [comedy] { $figure ->
        [0] No comedian
        [one] 1 comedian
       *[other] { $figure } comedians
    }
   *[tragedy] { $figure ->
        [0] No tragedian
        [one] 1 tragedian
       *[other] { $figure } tragedians
    }
}
line-balance = Balance { $signed }: { $pleased ->
    [true] the King is pleased
   *[false] the King is unmoved
}
line-best = Best show
line-request-each = { $name }: { ecus } { $text } (× { $figure })
line-request-once = { $name }: { ecus } { $text }

## Rules

rule-aim = You run a theatre troupe for two seasons. Each ends with a show before a King whose taste keeps changing. After the second, the richest troupe wins.
rules-round = A round
rule-travel-title = Travel.
rule-travel = Everyone secretly picks a city, and all are revealed together. That travel card is then spent: the caravels in each harbour show who cannot come back yet.
rule-alone-title = Alone in a city?
rule-alone = Take all its cards, newest first. Purses pay at once, acrobats join you, and each actor you hire has an effect.
rule-court-title = Then the court.
rule-court = You may give up one actor hired this round, to move the needle by their level toward their kind.
rule-clash-title = Not alone?
rule-clash = The cards are lost. Their actors move the needle by the difference between comedians’ and tragedians’ levels, and each player there draws a secret request. So does whoever finds a city empty.
rule-refill-title = Next round.
rule-refill = Every city gets one more card. With one travel card left, you take them all back. Once the deck is empty, the round is the season’s last.
rules-king = The King and his court
rule-king-title = His mood.
rule-king = The needle shows what the King wants, and how much. It has no middle: one step leads from comedy 1 to tragedy 1. Whenever it changes side, every manager leaves the stage.
rule-requests-title = Secret requests.
rule-requests = Courtiers pay for favours. You may hold three; on drawing a fourth, discard one.
rules-show = The show
rule-pay-actors-title = 1 écu an actor
rule-pay-actors = of the kind that the King wants.
rule-pay-balance-title = 3 écus, or 5 in season 2,
rule-pay-balance = if your balance is above 0. It is your levels of the wanted kind, less your levels of the other.
rule-pay-best-title = The same again
rule-pay-best = for the highest balance above 0, ties included.
rule-pay-requests-title = One request
rule-pay-requests = may be revealed, and pays. The one from the first show pays again at the second.
rule-example = The King wants comedy in season 1. You have comedians 5 and 4 and a tragedian 2: a balance of 7, the best at the table. You earn 2 + 3 + 3 = 8 écus.
rule-between = Between seasons your actors leave. You keep your écus, acrobats and requests, and spent travel cards stay spent. A coin sets the King’s new mood.
rules-actors = The actors
rules-acrobats = The acrobats
rule-acrobats = The monkey, the fox and the cat may also act just before the show. Once an ox or a horse is out, the other must wait for the next round.
rules-two = With two players
rule-two = Each of you also runs a friendly troupe, with white sails. It travels at random, and only you see where it is going before you choose. It gains nothing: alone, it discards a city’s cards, and with anyone else it causes a clash.
rules-keys = With a keyboard
rule-keys = 1 to 8 pick a city, and Enter confirms. Tab reaches every card and button. S skips an animation, and ? opens these rules.
