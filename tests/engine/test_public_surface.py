"""Outside programs rely on these names."""

import importlib

import pytest


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("tablee", "Campaign IllegalMove Match as_json new_bot new_campaign new_match replay"),
        (
            "tablee.engine",
            "CampaignRules Game Guide Json Move Option PackEntry PackReader PlainState Refusal Result Rng Setup State "
            "Text",
        ),
        ("tablee.testing", "ConformanceError check_game"),
    ],
)
def test_the_public_names(module, names):
    imported = importlib.import_module(module)
    assert sorted(imported.__all__) == names.split()
    assert all(hasattr(imported, name) for name in imported.__all__)
