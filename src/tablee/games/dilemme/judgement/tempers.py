"""How much each consideration weighs with a house that thinks. It does what weighs most, give or take a whim.

`gain` and `coins` are square roots of chances to win: what hangs on the vote, and what it loses by not passing.
"""

from typing import Final, final


@final
class Moderating:
    """For passing to be Moderator, against passing for power."""

    def __init__(self, base: float, share: float, level: float, gain: float, settled: float) -> None:
        self.base = base
        #: Of the pool, which it gives up.
        self.share = share
        #: The sides are level, so the Moderator may well decide. `gain` only counts then.
        self.level = level
        self.gain = gain
        #: It has the token, and nobody is left to take it.
        self.settled = settled


@final
class Staking:
    """For staking just enough to be ahead, against passing for power or staying."""

    def __init__(self, base: float, gain: float, power: float, lateness: float) -> None:
        self.base = base
        self.gain = gain
        self.power = power
        self.lateness = lateness


@final
class Entering:
    """What weighs on a first stake besides."""

    def __init__(self, coins: float, share: float, needless: float, behind: float) -> None:
        self.coins = coins
        self.share = share
        #: Its side wins without it.
        self.needless = needless
        self.behind = behind


@final
class Temper:
    def __init__(
        self,
        moderating: Moderating,
        voting: Staking,
        entering: Entering,
        raising: Staking,
        percent_lavish: int = 0,
        percent_bribing: int = 0,
        error: float = 0.0,
        venality: float = 0.0,
    ) -> None:
        self.moderating = moderating
        self.voting = voting
        self.entering = entering
        self.raising = raising
        #: How often it stakes more than it needs, and how often it tries a bribe that `easy` would.
        self.percent_lavish = percent_lavish
        self.percent_bribing = percent_bribing
        #: In chances to win: how far it misjudges, and how much it would give away to sell a tie.
        self.error = error
        self.venality = venality


#: Fitted to the choices of `normal` bots.
CANNY: Final = Temper(
    Moderating(base=-0.7, share=-1.5, level=0.35, gain=0.6, settled=-2.2),
    Staking(base=-3.1, gain=6.8, power=-0.12, lateness=3.0),
    Entering(coins=-7.9, share=-0.65, needless=-0.65, behind=2.1),
    Staking(base=-1.2, gain=6.1, power=0.0, lateness=2.3),
    percent_lavish=50,
    percent_bribing=40,
    error=0.04,
    venality=0.035,
)

#: Tuned to win most reigns among houses of every temper. It lives off the Moderator's token, and seldom votes.
SHREWD: Final = Temper(
    Moderating(base=2.7, share=-7.9, level=7.7, gain=7.2, settled=-12.0),
    Staking(base=-3.5, gain=29.0, power=-0.75, lateness=-1.7),
    Entering(coins=-24.0, share=-3.2, needless=-9.4, behind=-1.2),
    Staking(base=-3.5, gain=24.5, power=-0.9, lateness=3.6),
)
