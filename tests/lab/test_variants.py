import pytest
from lab_bench import subject

from tablee.lab.pack_paths import differences
from tablee.lab.variants import swept

PAYS = "requests.toml:request.comedians.pays"


def test_an_entry_goes_by_its_id_or_its_number_in_any_letter_case():
    original = subject("fourberies")
    before = original.terms.pack.content.request_by_id["comedians"].pays
    for name in (PAYS, "Requests:request.1.PAYS"):
        variants, _ = swept(original, f"{name} = 7, 9")
        assert [one.terms.pack.content.request_by_id["comedians"].pays for one in variants.values()] == [7, 9]
    lines, touched = differences(original.terms.pack_files, variants["pays = 9"].terms.pack_files)
    assert lines == [f"{PAYS}: {before} → 9"]
    assert "comedians" in touched


@pytest.mark.parametrize(
    ("vary", "values"),
    [
        ("distance=6..4", [6, 5, 4]),
        ("pace=0.5,1", [0.5, 1]),
        ("mode=race, coop", ["race", "coop"]),
        ("teams=[0,0,1],[0,1,1]", [[0, 0, 1], [0, 1, 1]]),
    ],
)
def test_values(vary, values):
    variants, _ = swept(subject("fuyez", 3), vary)
    assert [one.terms.options[vary.partition("=")[0]] for one in variants.values()] == values


def test_players_and_bots_vary_too():
    assert [one.terms.players for one in swept(subject("fuyez"), "players=1..3")[0].values()] == [1, 2, 3]
    assert [one.bot for one in swept(subject("fuyez"), "bots=Random,easy")[0].values()] == ["random", "easy"]


@pytest.mark.parametrize(
    ("game", "vary", "cause"),
    [
        ("fuyez", "pace", "NAME=VALUE"),
        ("fuyez", "pace=1", "2 to 20 values"),
        ("fuyez", "pace=1,,2", "2 to 20 values"),
        ("fuyez", "distance=1..999999999", "2 to 20 values"),
        ("fuyez", "pace=1,1", "twice"),
        ("fuyez", "pace=1,99", "99"),
        ("fuyez", "pace=1,NaN", "nan"),
        ("fuyez", "paec=1,2", "did you mean pace"),
        ("fuyez", "players=2,9", "1 to 5"),
        ("fursas", "a.toml:b=1,2", "has no packs"),
        ("fourberies", "request.toml:request.1.pays=1,2", "did you mean requests.toml"),
        ("fourberies", "requests.toml:request.comedian.pays=1,2", "did you mean comedians"),
        ("fourberies", "requests.toml:request.0.pays=1,2", 'has no "0"'),
        ("fourberies", "requests.toml:request.1.pay=1,2", "did you mean pays"),
        ("fourberies", f"{PAYS}.more=1,2", "holds one value"),
        ("fourberies", f"{PAYS}=1,0", r"pays = 0, the pack is refused:\s+requests.toml.*at least 1"),
    ],
)
def test_a_mistake_is_named(game, vary, cause):
    with pytest.raises(ValueError, match=cause):
        swept(subject(game), vary)


def test_several_figures_vary_in_step():
    copies = "terrain.toml:terrain.{}.copies={}"
    variants, touched = swept(subject("fuyez"), copies.format("crossing", "3,7"), copies.format(5, "4,0"), "pace=1,2")
    assert list(variants) == ["copies, pace = 3, 4, 1", "copies, pace = 7, 0, 2"]
    first, second = (variant.terms for variant in variants.values())
    assert (first.options["pace"], second.options["pace"]) == (1, 2)
    assert differences(first.pack_files, second.pack_files)[0] == [
        "terrain.toml:terrain.crossing.copies: 3 → 7",
        "terrain.toml:terrain.dead-end.copies: 4 → 0",
    ]
    assert {"crossing", "dead-end"} <= touched
    assert "bend" not in touched


def test_entries_that_begin_alike_go_by_number():
    with pytest.raises(ValueError, match='has no "comedian"'):
        swept(subject("fourberies"), "encounters.toml:actor.comedian.copies=1,2")
