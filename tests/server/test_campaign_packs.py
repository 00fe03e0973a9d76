"""Between two matches, a campaign takes a pack that fits what it has played."""

import pytest
from local_server import LocalServer
from pack_folders import moot_pack
from table_client import ok, refusal

LOST = {"key": "motion-lost", "args": {"motion": "road"}}
ADOPTED, KEPT = ({"key": key, "args": {}} for key in ("pack-adopted", "pack-kept"))


@pytest.mark.parametrize(
    ("corrected", "motion", "told"),
    [(("road", "inn"), "inn", []), (("road", "fair"), "fair", [ADOPTED]), (("lane", "fair"), "inn", [KEPT, LOST])],
)
def test_the_next_match_takes_a_correction_only_if_it_fits(tmp_path, corrected, motion, told):
    with LocalServer(tmp_path, [moot_pack(tmp_path / "house", "road", "inn")]) as server:
        table = server.api.match("moot", pack="house")
        table.finish()
        moot_pack(tmp_path / "house", *corrected)
        server.restart()
        ok(table.as_host("POST", "/rematch"))
        server.restart()
        assert (table.read()["view"]["motion"], table.events()[1:]) == (motion, told)


def test_the_host_switches_to_a_pack_that_fits_and_is_told_why_another_does_not(tmp_path):
    packs = [moot_pack(tmp_path / "house", "road", "inn"), moot_pack(tmp_path / "sequel", "road", "fair")]
    with LocalServer(tmp_path, packs) as server:
        table = server.api.match("moot", pack="house")
        before = table.finish()
        refused = table.as_host("POST", "/rematch", {"pack": None})
        assert refusal(refused) == (422, "motion-lost")
        assert refused.json()["message"] == "The motion road was passed, and this pack lacks it."
        assert refusal(table.as_host("POST", "/rematch", {"pack": "missing"})) == (422, "unknown-pack")
        assert table.read() == before
        ok(table.as_host("POST", "/rematch", {"pack": "sequel"}))
        assert (table.read()["pack"], table.read()["view"]["motion"], table.events()[1:]) == (
            "sequel",
            "fair",
            [ADOPTED],
        )
