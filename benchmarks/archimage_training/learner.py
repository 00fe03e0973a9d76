"""A network that learns, in NumPy. It has the layout that `judgement.network` reads."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Learner:
    def __init__(self, layers: list[Floats]) -> None:
        self.layers = layers
        self._means = [np.zeros_like(layer) for layer in layers]
        self._squares = [np.zeros_like(layer) for layer in layers]
        self._steps = 0
        self._inputs: list[Floats] = []

    @staticmethod
    def untrained(sizes: list[int], rng: np.random.Generator) -> "Learner":
        layers = [rng.normal(0, inputs**-0.5, (inputs + 1, outputs)) for inputs, outputs in pairwise(sizes)]
        layers[-1] *= 0.1
        return Learner([layer.astype(np.float32) for layer in layers])

    def write(self, file: Path) -> None:
        rounded = [layer.astype(float).round(3).tolist() for layer in self.layers]
        file.write_text(json.dumps(rounded, separators=(",", ":")).replace("],", "],\n") + "\n", "utf-8")

    def answer(self, inputs: Floats) -> Floats:
        self._inputs = []
        for depth, layer in enumerate(self.layers):
            self._inputs.append(np.maximum(inputs, 0) if depth else inputs)
            inputs = self._inputs[-1] @ layer[:-1] + layer[-1]
        return inputs

    def learn(self, slopes: Floats, rate: float, decay: float = 0.0) -> None:
        """One step of Adam. `slopes` are those of the loss at the last answer."""
        self._steps += 1
        slopes = (slopes / len(slopes)).astype(np.float32)
        for depth in reversed(range(len(self.layers))):
            layer, inputs = self.layers[depth], self._inputs[depth]
            gradient = np.vstack([inputs.T @ slopes, slopes.sum(0)])
            if depth:
                slopes = (slopes @ layer[:-1].T) * (inputs > 0)
            self._means[depth] += 0.1 * (gradient - self._means[depth])
            self._squares[depth] += 0.005 * (gradient**2 - self._squares[depth])
            spread = np.sqrt(self._squares[depth] / (1 - 0.995**self._steps)) + 1e-8
            layer -= rate * (self._means[depth] / (1 - 0.9**self._steps) / spread + decay * layer)


def likelihoods(scores: Floats, allowed: NDArray[np.bool_]) -> Floats:
    scores = np.where(allowed, scores, np.float32(-1e4))
    weights: Floats = np.exp(scores - scores.max(1, keepdims=True))
    weights /= weights.sum(1, keepdims=True)
    return weights
