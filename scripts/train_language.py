"""Trains the classifiers that read the chat on `sentences/`, and writes their weights into the package.

python scripts/train_language.py
"""

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
from language_corpus import TABLE, Example, Sentence, as_written, corpus, drawn, reworded
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from zugwerk.characters.language import classifier, features
from zugwerk.characters.language.classifier import WEIGHT_UNIT, WEIGHTS_FILE, Classifier, Weights
from zugwerk.characters.language.features import Features
from zugwerk.characters.language.meaning import AIMED, SURE_FROM, classify, may_bind
from zugwerk.characters.language.mentions import PLAYER, tokens_of
from zugwerk.characters.language.spelling import Speller
from zugwerk.characters.language.words import split

SEED = 1
FOLDS = 4
PENALTY = 0.5
STEPS = 50
# A feature counts if this many examples have it. Each sentence gives two.
FEWEST_EXAMPLES = 4
# A feature is dropped if none of its weights is this large.
SMALLEST_WEIGHT = 0.07


@dataclass(frozen=True)
class Trial:
    """How a sentence was read by classifiers that had not seen it."""

    is_right: bool
    binds: bool
    evidence: Features


def train(sentences: Sequence[Sentence]) -> Weights:
    """Classifiers for these sentences, all but the one for the doubt."""
    dice = Random(SEED)
    speller = Speller(_word_counts(sentences))
    tasks: dict[str, list[tuple[Features, str]]] = defaultdict(list)
    for sentence in drawn(sentences, dice):
        for example in (as_written(sentence, dice), reworded(sentence, dice)):
            for name, seen, label in _lessons(example, speller):
                tasks[name].append((seen, label))
    varied = {name: rows for name, rows in tasks.items() if len({label for _, label in rows}) > 1}
    return Weights(speller, {name: _fit(rows) for name, rows in varied.items()})


def cross_validate(sentences: Sequence[Sentence]) -> Iterator[Trial]:
    """All that is drawn from one line is in the same fold."""
    dice = Random(SEED)
    shuffled = dice.sample(sentences, len(sentences))
    for fold in range(FOLDS):
        weights = train([sentence for index, sentence in enumerate(shuffled) if index % FOLDS != fold])
        for sentence in drawn(shuffled[fold::FOLDS], dice):
            yield trial(dice.choice((as_written, as_written, reworded))(sentence, dice), weights)


def trial(example: Example, weights: Weights) -> Trial:
    meaning, evidence = classify(example.text, TABLE, weights)
    intent = "other" if example.intent == "follow-up" else example.intent
    target = None if example.topic == "refusal" else example.target
    is_right = (meaning.intent, meaning.target) == (intent, target)
    if may_bind(meaning) and meaning.intent == "other":
        is_right = is_right and meaning.topic == example.topic
    return Trial(is_right, may_bind(meaning), evidence)


def calibrate(trials: Sequence[Trial]) -> Classifier:
    """The chance that a sentence which is read as a deal is read rightly."""
    rows = [(trial.evidence, "yes" if trial.is_right else "no") for trial in trials if trial.binds]
    return _fit(rows, steps=500, smallest=0)


def _word_counts(sentences: Sequence[Sentence]) -> dict[str, int]:
    words = Counter(word for it in sentences for word in split(re.sub("[@#~]s?", " ", it.template)) if word.isalpha())
    return dict(sorted(words.items()))


def _lessons(example: Example, speller: Speller) -> Iterator[tuple[str, Features, str]]:
    """What an example teaches: the name of a classifier, what that sees, and the right label."""
    tokens = tokens_of(example.text, TABLE, speller)
    called = [index for index, token in enumerate(tokens) if token.seat in example.to]
    for index, token in enumerate(tokens):
        if token.word == PLAYER:
            yield "called", features.of_mention(tokens, index), "yes" if index in called else "no"
    rest = features.without(tokens, called)
    seen = features.of_message(rest, bool(called))
    yield "intent", seen, example.intent
    yield example.intent, seen, example.topic
    for index, token in enumerate(rest):
        if token.word == PLAYER and example.intent in AIMED:
            yield "target", features.of_mention(rest, index), "yes" if token.seat == example.target else "no"


def _fit(rows: Sequence[tuple[Features, str]], steps: int = STEPS, smallest: float = SMALLEST_WEIGHT) -> Classifier:
    """Multinomial logistic regression, with a penalty on the weights' squares."""
    labels = sorted({label for _, label in rows})
    counts = Counter(name for seen, _ in rows for name in seen)
    names = sorted(name for name, count in counts.items() if count >= FEWEST_EXAMPLES)
    columns = {name: column for column, name in enumerate(names)}
    cells = [
        (value, row, columns[name])
        for row, (seen, _) in enumerate(rows)
        for name, value in seen.items()
        if name in columns
    ]
    values, *places = zip(*cells, strict=True)
    inputs = csr_array((values, tuple(places)), shape=(len(rows), len(names)))
    truth = np.eye(len(labels))[[labels.index(label) for _, label in rows]]

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logs = log_softmax(inputs @ flat.reshape(len(names), -1), axis=1)
        slope = (inputs.T @ (np.exp(logs) - truth)).ravel()
        return PENALTY / 2 * (flat**2).sum() - (logs * truth).sum(), slope + PENALTY * flat

    start = np.zeros(len(names) * len(labels))
    found = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": steps, "maxcor": 5})
    weights = found.x.reshape(len(names), -1)
    kept = np.flatnonzero(np.abs(weights).max(axis=1) >= smallest)
    whole = np.rint(weights / WEIGHT_UNIT).astype(int)
    return Classifier(labels, {names[column]: whole[column].tolist() for column in kept})


def _save(weights: Weights) -> Path:
    classifiers = {name: vars(found) for name, found in weights.classifiers.items()}
    stored = {"words": weights.speller.counts, "classifiers": classifiers}
    path = Path(classifier.__file__).with_name(WEIGHTS_FILE)
    path.write_bytes(gzip.compress(json.dumps(stored, separators=(",", ":")).encode(), mtime=0))
    return path


def _report(trials: Sequence[Trial], right: Classifier) -> None:
    print(f"{sum(trial.is_right for trial in trials) / len(trials):.1%} of {len(trials)} sentences were read rightly.")
    deals = [(right.chances(trial.evidence)["yes"], trial.is_right) for trial in trials if trial.binds]
    for low, high in pairwise((0, 0.5, 0.7, SURE_FROM, 0.95, 1)):
        band = [is_right for chance, is_right in deals if low < chance <= high]
        print(f"Read as a deal with a chance of {low} to {high}: {np.mean(band):.0%} of {len(band)} were right.")
    sure = Counter(is_right for chance, is_right in deals if chance >= SURE_FROM)
    print(f"{sure[True] / sum(is_right for _, is_right in deals):.1%} of the deals that were read rightly were sure.")
    print(f"{sure[False] / len(trials):.1%} of all sentences were misread as a deal, and sure.")


def main() -> None:
    sentences = corpus()
    trials = list(cross_validate(sentences))
    weights, right = train(sentences), calibrate(trials)
    weights = replace(weights, classifiers={**weights.classifiers, "right": right})
    _report(trials, right)
    print(f"{_save(weights).stat().st_size // 1000} kB of weights")


if __name__ == "__main__":
    main()
