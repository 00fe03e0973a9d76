"""Le Dilemme du Roi, by Hjalmar Hach and Lorenzo Silva: houses argue, bribe and vote on a king's council."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from tablee.engine import CampaignRules, Game
from tablee.games.dilemme.judgement.counsellor import Counsellor
from tablee.games.dilemme.judgement.easy import rule_of_thumb
from tablee.games.dilemme.judgement.figures import figures
from tablee.games.dilemme.pack_format import read_pack
from tablee.games.dilemme.pack_format.entries import AgendaId, Resource
from tablee.games.dilemme.rules.inheritance import campaign_result, check_pack
from tablee.games.dilemme.rules.state import Dilemme

__all__ = ["GAME"]

_Amount = Annotated[int, Meta(ge=1, le=999)]
_Seat = Annotated[int, Meta(ge=0, le=4)]
_Offer = Annotated[int, Meta(ge=1, le=10**6)]
_Side = Literal["aye", "nay"]
_Promise = Literal["aye", "nay", "pass", "hold", "tie-aye", "tie-nay", "favour"]

GAME = Game(
    id="dilemme",
    folder=Path(__file__).parent,
    players=range(3, 6),
    state=Dilemme,
    read_pack=read_pack,
    rule_of_thumb=rule_of_thumb,
    guide=Counsellor,
    figures=figures,
    out_of_turn=True,
    whispers=True,
    undo=True,
    secret_moves=frozenset({"agenda", "bid"}),
    campaign=CampaignRules(result=campaign_result, check_pack=check_pack),
    moves={
        "house": {"house": Annotated[str, Meta(max_length=60)]},
        "drop": {"resource": Resource, "sign": Literal["positive", "negative"]},
        "agenda": {"agenda": AgendaId},
        "vote": {"side": _Side, "power": _Amount},
        "pass": {"aim": Literal["power", "moderator"]},
        "raise": {"power": _Amount},
        "stay": {},
        "decide": {"side": _Side},
        "pick": {"seat": _Seat},
        "choose": {"option": Annotated[int, Meta(ge=1, le=3)]},
        "bid": {"coins": Annotated[int, Meta(ge=0, le=999)]},
        "name": {"king": Annotated[str, Meta(max_length=200)]},
        "crown": {"fate": Literal["holds", "falls"]},
        "give": {"seat": _Seat, "coins": _Amount},
        "offer": {"seat": _Seat, "coins": _Amount, "promise": _Promise, "power": _Amount | None},
        "accept": {"offer": _Offer},
        "decline": {"offer": _Offer},
        "withdraw": {"offer": _Offer},
    },
)
