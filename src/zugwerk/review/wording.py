"""A review's facts as sentences. They name a seat as `{2}`, for `with_names` to fill in."""

import tomllib
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from zugwerk.characters.lines import LANGUAGES
from zugwerk.games.registry import words_of
from zugwerk.languages import Language
from zugwerk.review.model import Cited, Finding, JudgedMove, KeyMoment, MomentKind, Promise, Review

# By the `seq` at which an action is made, and the action.
MoveNames: TypeAlias = Mapping[tuple[int, str], str]


@cache
def _catalogue(game: str) -> dict[str, Any]:
    neutral = tomllib.loads(files(__package__).joinpath("wording.toml").read_text(encoding="utf-8"))
    return {section: texts | words_of(game).get(section, {}) for section, texts in neutral.items()}


def words_for_moves(game: str, language: Language) -> dict[str, str]:
    return {name: texts[LANGUAGES.index(language)] for name, texts in _catalogue(game)["move"].items()}


@dataclass(frozen=True)
class Wording:
    """A review in its game's words. A move that has no entry in `names` is told by its number alone."""

    review: Review
    game: str
    language: Language
    names: MoveNames = field(default_factory=dict)

    def say(self, key: str, who: Sequence[int] = (), **values: object) -> str:
        section, _, name = key.partition(".")
        template: str = _catalogue(self.game)[section][name][LANGUAGES.index(self.language)]
        *first, last = [_seat(seat) for seat in who] or [""]
        return template.format(who=f"{', '.join(first)} {self.say('word.and')} {last}" if first else last, **values)

    def number(self, value: float) -> str:
        text = f"{value:.{int(value < 10)}f}".removesuffix(".0")
        return text.replace(".", ",") if self.language == "de" else text

    def share(self, value: float) -> str:
        return f"{100 * value:.0f}\N{NO-BREAK SPACE}%"

    def amount(self, value: float) -> str:
        """In the game's unit."""
        number = self.number(value)
        return self.say("word.amount-one" if number == "1" else "word.amount", amount=number)

    def move(self, move: Cited) -> str:
        name = self._name(move, move.action).strip("()")
        return self.say("word.move-played" if name else "word.move", number=move.number, action=name)

    def moment(self, moment: KeyMoment, earlier: Sequence[KeyMoment] = ()) -> str:
        """A mistake that was told just so in an `earlier` moment is not spelled out again."""
        mover = moment.move.seat
        if moment.kind == "turning-point":
            key = "took-lead" if moment.leader == mover else "gave-lead"
        else:
            key = "missed" if moment.kind == "missed-win" else "blunder" if moment.loss else "ruin"
        told = [it.loss for it in earlier if it.kind == "blunder" and it.move.seat == mover]
        if moment.kind == "blunder" and moment.loss in told:
            key = "again"
        details = {
            "move": self.move(moment.move),
            "number": moment.move.number,
            "other": _seat(moment.leader),
            "amount": self.amount(round(moment.loss or 0)),
        }
        told_move, better = self.say(f"moment.{key}", [mover], **details), self._name(moment.move, moment.better)
        # Two start points have the same name.
        if better in ("", self._name(moment.move, moment.move.action)):
            return told_move
        return f"{told_move} {self.say('moment.better', better=better)}"

    def mistake(self, judged: JudgedMove) -> str:
        """What a move has cost, which is nothing to speak of if it was no mistake."""
        if not judged.is_grave and judged.grade != "mistake":
            return ""
        kind: MomentKind = "missed-win" if judged.grade == "missed-win" else "blunder"
        cost, lines = self.moment(KeyMoment(kind, judged.move, None, judged.loss)), judged.explanation
        if not lines or lines.reason or lines.shown is None or kind == "missed-win":
            return cost
        shown = self.say("moment.shown" if lines.shown else "moment.unshown", amount=self.amount(lines.shown))
        return f"{cost} {shown}"

    def finding(self, finding: Finding) -> str:
        return self.say(
            f"finding.{finding.kind}",
            finding.seats,
            count=finding.count,
            total=finding.total,
            rate=self.share(finding.value),
            usual_rate=self.share(finding.usual),
            value=self.number(finding.value),
            usual=self.number(finding.usual),
            amount=self.amount(finding.value),
        )

    def promise(self, promise: Promise) -> str:
        number = bisect(self.review.seqs, promise.made)
        said = self.say(
            f"promise.{promise.kind}{'-mutual' * promise.mutual}",
            [promise.seat],
            other=_seat(promise.partner),
            target=_seat(promise.target),
            when=self.say("word.after", number=number) if number else self.say("word.opening"),
        )
        if promise.move:
            key = "broken" if promise.outcome == "broken" else "acted"
            return f"{said} {self.say(f'promise.{key}', [promise.move.seat], move=self.move(promise.move))}"
        return f"{said} {self.say(f'promise.{promise.outcome}')}"

    def _name(self, move: Cited, action: str | None) -> str:
        return self.names.get((move.before, action or ""), "")


def _seat(seat: int | None) -> str:
    return f"{{{seat}}}"
