"""The short forms of benchmarks/hardship import it."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[3] / "benchmarks" / "hardship"))
