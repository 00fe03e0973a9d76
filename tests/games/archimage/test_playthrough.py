from playthrough import assert_reads_as_kept, narrate


def test_a_whole_game_plays_as_it_did():
    fixed = narrate("archimage", 4, seed=1, options={"deals": 3, "limit": "fixed"})
    wild = narrate("archimage", 8, seed=2, options={"deals": 3, "deck": 61, "stack": 20, "rebuy": True})
    assert_reads_as_kept(__file__, [*fixed, *wild])
