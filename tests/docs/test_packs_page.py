import re
from pathlib import Path

from fourberies_scene import Scene, tragedy, troupe
from pack_folders import copied_pack


def test_the_examples_make_a_pack_that_pays_as_the_page_says(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "packs.md").read_text("utf-8")
    manifest, request = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    pack = copied_pack(tmp_path)
    (pack / "pack.toml").write_text(manifest, "utf-8")
    (pack / "requests.toml").write_text(request, "utf-8")
    mine = troupe(actors="tragedian-2 tragedian-3 tragedian-5 comedian-4", revealed="starving-artists")
    assert Scene(mine, needle=tragedy(1), season=2, before_show=True, pack=pack).paid("request") == [10, 0, 0]
