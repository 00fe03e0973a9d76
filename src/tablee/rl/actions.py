"""The action space."""

from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces

if TYPE_CHECKING:
    _Discrete = spaces.Discrete[np.int64]
else:
    _Discrete = spaces.Discrete  # up to Gymnasium 1.2.0 at least, it takes no type


class Actions(_Discrete):
    """Gymnasium's own takes longer to sample from a mask than a game takes to step."""

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is not None:  # Gymnasium 1.0 has no such argument
            return super().sample(mask, probability)
        if isinstance(mask, np.ndarray) and mask.shape == (int(self.n),):
            allowed = mask.nonzero()[0]
            if len(allowed):
                return np.int64(allowed[int(self.np_random.random() * len(allowed))])
        return super().sample(mask)
