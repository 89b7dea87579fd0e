"""Questions and small talk. A character tells the truth, except about a betrayal that it has in mind."""

from zugwerk.characters.context import Context
from zugwerk.characters.language.meaning import Meaning
from zugwerk.characters.state import Mood

_APOLOGY_SOOTHES, _INSULT_ANGERS = 0.5, 0.3
_CROSS = 0.25
_SMALL_TALK: dict[str | None, tuple[Mood, tuple[str, ...]]] = {
    "greeting": ("glad", ("greet",)),
    "thanks": ("glad", ("flattered",)),
    "praise": ("glad", ("flattered",)),
    "insult": ("annoyed", ("insulted",)),
    "bye": ("glad", ("farewell",)),
    "name": ("calm", ("listening",)),
    "no": ("sad", ("pity",)),
}


def answer(context: Context, seat: int, speaker: int, meaning: Meaning) -> None:
    line, target = _fact(context, seat, speaker, meaning)
    mood = context.state.mind(seat).mood
    context.say(seat, mood, *(["self"] if line == "self" else ["muse", line]), who=speaker, target=target)


def chat_back(context: Context, seat: int, speaker: int, meaning: Meaning) -> None:
    mind, temper = context.state.mind(seat), context.cast[seat].temper
    anger = mind.anger.get(speaker, 0)
    if meaning.topic == "insult":
        mind.anger[speaker] = max(anger, _INSULT_ANGERS)
    if meaning.topic == "sorry":
        # Words help once: after that it wants to see deeds.
        forgives = temper.forgiveness > 0 and not any(key.startswith("forgiven/") for key in mind.said)
        mind.anger[speaker] = anger * (1 - _APOLOGY_SOOTHES * forgives)
        is_over = forgives or anger < _CROSS
        context.say(seat, "calm" if is_over else "annoyed", "forgiven" if is_over else "unforgiven", who=speaker)
    elif meaning.topic in _SMALL_TALK:
        mood, lines = _SMALL_TALK[meaning.topic]
        context.say(seat, mood, *lines, who=speaker)
    elif meaning.to and meaning.topic != "yes":
        context.say(seat, "surprised", "unsure", "how-to-ask")


def _fact(context: Context, seat: int, speaker: int, meaning: Meaning) -> tuple[str, int | None]:
    """The line that answers a question, and whom it names."""
    mind, first = context.state.mind(seat), context.situation.strongest()
    match meaning.topic:
        case "memory":
            return f"recall-{context.opinion(seat, speaker)}", None
        case "leader":
            return "nobody-leads" if first is None else "i-lead" if first == seat else "they-lead", first
        case "allies":
            return _allies(context, seat, speaker, meaning.target)
        case "why":
            other = speaker if meaning.target is None else meaning.target
            return "why-anger" if mind.anger.get(other, 0) >= _CROSS else "why-board", other
        case "plan" | "opinion" if meaning.target is not None and meaning.target != seat:
            return _view_of(context, seat, meaning.target), meaning.target
        case "plan":
            hunted = next((pact.target for pact in context.state.pacts_of(seat) if pact.target is not None), mind.feud)
            return "self" if hunted is None else "plan-hunt", hunted
        case "wellbeing":
            return "feel-bad" if mind.mood in ("annoyed", "sad", "worried") else "feel-good", None
        case "advice":
            return "no-advice" if first in (None, speaker, seat) else "advice-leader", first
        case "self" | "opinion":
            return "self", None
    return "how-to-ask", None


def _allies(context: Context, seat: int, speaker: int, asked_about: int | None) -> tuple[str, int | None]:
    pacts = [pact for pact in context.state.pacts_of(seat) if pact.binds(seat)]
    if asked_about not in (None, seat):
        return "ally-is" if any(asked_about in pact.sides for pact in pacts) else "ally-is-not", asked_about
    if any(speaker in pact.sides for pact in pacts):
        return "already-agreed", None
    return ("ally-is", pacts[0].other(seat)) if pacts else ("no-allies", None)


def _view_of(context: Context, seat: int, other: int) -> str:
    pacts = context.state.pacts_of(seat)
    views = {
        "target-gone": other not in context.situation.playing,
        "ally-is": any(other in pact.sides and pact.binds(seat) for pact in pacts),
        "plan-hunt": any(pact.target == other for pact in pacts),
        "target-wronged-me": context.state.mind(seat).feud == other,
        "target-leads": context.leader == other,
        "target-is-weak": context.situation.straggler == other,
    }
    return next(filter(views.get, views), "did-no-harm")
