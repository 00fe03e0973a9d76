"""The action space."""

from typing import Any

import numpy as np
from gymnasium import spaces


class Actions(spaces.Discrete[np.int64]):
    """Gymnasium's own takes longer to sample from a mask than a game takes to step."""

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is None and isinstance(mask, np.ndarray) and mask.shape == (int(self.n),):
            allowed = mask.nonzero()[0]
            if len(allowed):
                return np.int64(allowed[int(self.np_random.random() * len(allowed))])
        return super().sample(mask, probability)
