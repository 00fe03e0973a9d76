"""What is wrong in a pack is said in plain words, with its file and entry."""

import pytest
from pack_folders import add_request, copied_pack, edit
from toy_games import GUESS

from tablee.catalog.games import find_game
from tablee.catalog.packs import copy_default_pack, load_any_pack, load_pack
from tablee.engine.errors import PackError


def problems(folder):
    with pytest.raises(PackError) as caught:
        load_pack(find_game("fourberies"), folder)
    return caught.value.problems


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("pack", "format = 1", "format = 2", "format 2 needs a newer Tablée; this one reads format 1"),
        ("pack", '"fourberies"', '"chess"', 'game: this pack is for "chess", not for "fourberies"'),
        ("board", "needle = 5", "needle = 0", "needle: expected a whole number of at least 1"),
        ("board", "needle = 5", "needle = 2.5", "needle: expected a whole number, got a decimal number"),
        ("board", '"Bellwick"', '" "', "cities 2: en: expected some text"),
        (
            "board",
            '{ fr = "Valvigne", en = "Vinedale" },',
            "",
            "cities: expected a list [ … ] with a length of at least 8",
        ),
        (
            "board",
            "needle = 5",
            "needle =\u00a05",
            "Invalid value (at line 2, column 9): needle =\u00a05; replace the no-break space there with a plain one",
        ),
        (
            "encounters",
            '"comedian"',
            "“comedian”",
            'Invalid value (at line 4, column 8): kind = “comedian”; use straight quotes: "…"',
        ),
        ("encounters", "level = 2", "level = 6", "actor 2: level: expected a whole number of at most 5"),
        ("encounters", "level = 2", "levle = 2", "actor 2: unknown key `levle`; did you mean level?"),
        ("encounters", "level = 2", "", "actor 2: missing `level`"),
        ("encounters", "level = 2", "level = 1", "actor 2: comedian-1 is already actor 1; change its `copies` instead"),
        ("encounters", '"magpie"', '"magpye"', 'acrobat 6: power: unknown word "magpye"; did you mean magpie?'),
        ("encounters", "[[purse]]", "[[purses]]", "purses: unknown kind of entry; did you mean purse?"),
        ("encounters", "[[purse]]", "[[Purse]]", "`purse` is also written in another letter case; spell it one way"),
        (
            "requests",
            '"tragedians"',
            '"comedians"',
            'request 2 ("comedians"): comedians is already request 1 ("comedians"); give each its own `id`',
        ),
    ],
)
def test_a_problem_names_its_file_and_entry(tmp_path, file, old, new, problem):
    pack = copied_pack(tmp_path)
    edit(pack / f"{file}.toml", old, new)
    assert problems(pack) == [f"{file}.toml: {problem}"]


@pytest.mark.parametrize(
    ("parts", "problem"),
    [
        ("per = {}", "per: say what to `count`"),
        ('per = "actors"', "per: expected a table { … }, got text"),
        ("per = { count = 3 }", "per: count: expected text, got a whole number"),
        ('per = { count = "ecus", levels = [1] }', "per: `kind` and `levels` pick among actors"),
        ('per = { count = "pairs", kind = "wanted" }', "per: a pair needs both kinds"),
        ('when = [{ count = "ecus" }]', "when 1: add `at_least`, `at_most` or `rank`"),
        ('when = [{ king = "comedy" }, { king = "drama" }]', 'when 2: king: unknown word "drama"'),
        ('when = [{ king = "comedy", at_least = 1 }]', "when 1: `king` stands alone"),
        ('when = [{ count = "ecus", at_least = 2, at_most = 1 }]', "when 1: `at_least` is above `at_most`"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(tmp_path, parts, problem):
    pack = copied_pack(tmp_path)
    add_request(pack, f"pays = 1\n{parts}")
    [found] = problems(pack)
    assert found.startswith(f'requests.toml: request 23 ("new"): {problem}')


@pytest.mark.parametrize(
    ("file", "content", "problem"),
    [
        ("requests.toml", b"", "there is no [[request]]; if you want none, write: request = []"),
        ("requests.toml", b"[request]", "request: write each entry under [[request]], with double brackets"),
        ("encounters.toml", b"[[purse]]\necus = 1\ncopies = 7", "7 cards are too few; the first deal needs 8"),
        ("board.toml", b"PK\3\4\0\0", "this is not plain text; save it as UTF-8"),
        ("board.toml", "# é\n".encode() + "# é".encode("cp1252"), "line 2 is not UTF-8; save the file as UTF-8"),
        ("board.toml", b"cities = [", "Invalid value (at end of document)"),
    ],
)
def test_an_unusable_file_is_named(tmp_path, file, content, problem):
    pack = copied_pack(tmp_path)
    (pack / file).write_bytes(content)
    assert problems(pack) == [f"{file}: {problem}"]


def test_every_problem_is_listed_at_once(tmp_path):
    pack = copied_pack(tmp_path)
    (pack / "requests.toml").rename(pack / "request.toml")
    edit(pack / "encounters.toml", "copies = 4", "")
    assert problems(pack) == [
        "encounters.toml: actor 1: missing `copies`",
        "requests.toml: the file is missing",
        "request.toml: this game reads no such file; did you mean requests.toml?",
    ]


def test_a_path_that_is_no_folder_is_named(tmp_path):
    file = copied_pack(tmp_path) / "pack.toml"
    assert problems(file) == [f"{file}: a pack is a folder, and this is a file"]
    assert problems(tmp_path / "absent") == [f"{tmp_path / 'absent'}: no such folder"]
    assert problems(tmp_path / ("x" * 300))[0].startswith(str(tmp_path))


def test_a_pack_says_which_game_it_is_for(tmp_path):
    pack = copied_pack(tmp_path)
    assert load_any_pack(pack)[0].id == "fourberies"
    edit(pack / "pack.toml", '"fourberies"', '"chess"')
    with pytest.raises(PackError, match=r"pack\.toml: game: There is no game 'chess'"):
        load_any_pack(pack)


def test_a_copy_never_overwrites(tmp_path):
    (tmp_path / "board.toml").write_text("mine")
    with pytest.raises(PackError, match="nothing was copied"):
        copy_default_pack(find_game("fourberies"), tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_game_without_packs_says_so(tmp_path):
    with pytest.raises(PackError, match="guess has no packs"):
        copy_default_pack(GUESS, tmp_path)
    with pytest.raises(PackError, match="guess has no packs"):
        load_pack(GUESS, tmp_path)
