import pytest
from pack_folders import copied_pack, edit

from tablee.testing import check_game


def test_fourberies_conforms():
    check_game("fourberies", matches=2)


def acrobats(**copies):
    return "".join(f'[[acrobat]]\npower = "{power}"\ncopies = {count}\n' for power, count in copies.items())


def actors(level, copies):
    name = '{ fr = "A", en = "A" }'
    return "".join(
        f'[[actor]]\nkind = "{kind}"\nlevel = {level}\ncopies = {copies}\nname = {name}\n'
        for kind in ("comedian", "tragedian")
    )


ONE_REQUEST = '[[request]]\nid = "one"\nname = { fr = "A", en = "A" }\ntext = { fr = "A", en = "A" }\npays = 1'


@pytest.mark.parametrize(
    ("encounters", "requests", "needle"),
    [
        pytest.param(acrobats(fox=8) + actors(2, 4), "request = []", 5, id="no requests"),
        pytest.param(acrobats(fox=8, chameleon=8), ONE_REQUEST, 5, id="one request"),
        pytest.param(acrobats(chameleon=4, magpie=2, cat=2), None, 5, id="8 cards"),
        pytest.param(acrobats(ox=12, horse=12), None, 5, id="oxen and horses"),
        pytest.param(acrobats(monkey=6) + actors(3, 5), None, 1, id="needle 1"),
    ],
)
def test_an_odd_but_valid_pack_conforms(tmp_path, encounters, requests, needle):
    pack = copied_pack(tmp_path)
    (pack / "encounters.toml").write_text(encounters)
    if requests is not None:
        (pack / "requests.toml").write_text(requests)
    edit(pack / "board.toml", "needle = 5", f"needle = {needle}")
    check_game("fourberies", pack=pack, players=[2, 3], matches=1)
