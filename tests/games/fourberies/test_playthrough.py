from playthrough import assert_reads_as_kept, narrate


def test_a_whole_game_plays_as_it_did():
    assert_reads_as_kept(__file__, [*narrate("fourberies", 2, seed=1), *narrate("fourberies", 4, seed=2)])
