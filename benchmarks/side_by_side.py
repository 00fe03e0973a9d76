"""Times our work beside a peer's, in slices that alternate, so that a machine whose speed varies is fair to both."""

import argparse
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from statistics import median

SLICES = 15
SLICE_SECONDS = 0.1

#: Does some work, and says how many units of it.
Work = Callable[[], int]


@dataclass(frozen=True)
class Rates:
    """Units for a second of processor: the medians of the slices."""

    ours: float
    theirs: float
    #: Slice by slice.
    ratios: list[float]

    @property
    def ratio(self) -> str:
        return f"ratio {median(self.ratios):.2f} (slices from {min(self.ratios):.2f} to {max(self.ratios):.2f})"


def side_by_side(ours: Work, theirs: Work) -> Rates:
    ours(), theirs()  # fills the caches
    slices = [(_rate(ours), _rate(theirs)) for _ in range(SLICES)]
    our_rate, their_rate = map(median, zip(*slices, strict=True))
    return Rates(our_rate, their_rate, [our / their for our, their in slices])


def _rate(work: Work) -> float:
    began, units = time.process_time(), 0
    while time.process_time() - began < SLICE_SECONDS:
        units += work()
    return units / (time.process_time() - began)


def parser_of_rows(description: str | None, rows: Collection[str]) -> argparse.ArgumentParser:
    """Its `rows` are those that the user names, or else all."""

    def known(row: str) -> str:  # with `choices`, Python 3.11 would refuse that none is named
        if row not in rows:
            raise argparse.ArgumentTypeError(f"{row} is none of {', '.join(rows)}")
        return row

    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", type=known, default=list(rows), help=f"any of {', '.join(rows)}")
    return parser
