import pytest

from tablee.testing import check_game


# A random GM soon ends the evening, so it takes many evenings to reach every rule.
@pytest.mark.parametrize(
    ("players", "matches", "options"),
    [(2, 12, {}), (3, 6, {"die": "plain", "exploit_rule": "each", "exploit_step": 2}), (9, 2, {})],
)
def test_fursas_conforms(players, matches, options):
    check_game("fursas", players=[players], options=options, matches=matches, depth=0.5)
