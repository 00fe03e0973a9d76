from playthrough import assert_reads_as_kept

import tablee
from tablee.engine.match import told
from tablee.games.fourberies import GAME
from tablee.games.fourberies.words import Words

NAMES = ["Ada", "Bob", "Cléo", "Dan"]
#: They only tell the others that a secret choice was made, which the next line gives.
UNTOLD = {"route-chosen", "request-drawn", "request-discarded"}


def narrated(players, seed):
    """Random play, in the words of the log. What one player alone is told is in brackets."""
    match, bot = tablee.new_match("fourberies", players, seed), tablee.new_bot("random", seed)
    while not match.over:
        seat = match.waiting[0]
        match.play(seat, bot.choose(match, seat))
    words = Words(GAME.locales, "en", NAMES, None, match.view(None))
    yield f"# {players} players, seed {seed}"
    for event in told(match):
        sentence = words.sentence(event.key, event.args)
        if event.key not in UNTOLD:
            said = sentence.text if event.to is None else f"[{NAMES[event.to[0]]}: {sentence.text}]"
            yield from ("", said) if sentence.tone == "heading" else (f"    {said}",)
    yield from (f"    {words.names[seat]}: {words.score(ecus)}" for seat, ecus in enumerate(match.result.scores))


def test_a_whole_game_plays_as_it_did():
    assert_reads_as_kept(__file__, [*narrated(2, seed=1), "", *narrated(4, seed=2)])
