"""Logistic regression, and the weights that `scripts/train_language.py` has found for it."""

import gzip
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from zugwerk.characters.language.features import Features
from zugwerk.characters.language.spelling import Speller

WEIGHTS_FILE = "weights.json.gz"
# Weights are whole multiples of this, which keeps their file small.
WEIGHT_UNIT = 0.02


@dataclass(frozen=True)
class Classifier:
    """Each feature has a weight for each of the `labels`."""

    labels: Sequence[str]
    weights: Mapping[str, Sequence[int]]

    def chances(self, features: Features) -> dict[str, float]:
        """The probability of each label."""
        scores = [0.0] * len(self.labels)
        for name, value in features.items():
            for index, weight in enumerate(self.weights.get(name, ())):
                scores[index] += weight * value
        odds = [math.exp((score - max(scores)) * WEIGHT_UNIT) for score in scores]
        return {label: odd / sum(odds) for label, odd in zip(self.labels, odds, strict=True)}

    def familiarity(self, features: Features) -> float:
        """The share of the features that it has weights for."""
        return sum(value for name, value in features.items() if name in self.weights) / sum(features.values())

    def best(self, features: Features) -> tuple[str, float]:
        """The likeliest label, and its probability."""
        return max(self.chances(features).items(), key=lambda chance: chance[1])


@dataclass(frozen=True)
class Weights:
    """All that training finds.

    The `classifiers` are `called`, `intent`, `target`, one for each intent's topics, and `right`, for the doubt.
    """

    speller: Speller
    classifiers: Mapping[str, Classifier]


@cache
def trained() -> Weights:
    """The weights in the package."""
    stored = json.loads(gzip.decompress(files(__package__).joinpath(WEIGHTS_FILE).read_bytes()))
    classifiers = {name: Classifier(**classifier) for name, classifier in stored["classifiers"].items()}
    return Weights(Speller(stored["words"]), classifiers)
