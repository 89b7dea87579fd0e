"""What a language model may not put into its own words, since it could state a deal that is none."""

import re
from collections.abc import Mapping

from zugwerk.characters.context import Context
from zugwerk.characters.language.meaning import understand
from zugwerk.characters.lines import Remark, with_names
from zugwerk.characters.reading import audience_of
from zugwerk.languages import Language

_ABOUT_DEALS = {"ally-is", "ally-is-not", "no-allies", "already-agreed", "plan-hunt", "pity"}
_DEAL_WORDS = re.compile(
    r"pa[ck]t\b|pakte|pacts|bündnis|verbünd|allian|\ball(y|ie[sd])\b|truce|waffen|cease|frieden|peace|\bdeal|abgemacht"
    r"|abmach|abkommen|vereinbar|vertrag|treaty|agree|einverstanden|\beinig\b|promis|verspr[eio]ch|schwör|swear"
    r"|(my|mein) wor[dt]|ehrenwort|handschlag|partner|team|together|zusammen|gemeinsam|\bspare|verschon|in ruhe"
    r"|attack|greif|angriff|(your|deiner) (side|seite)|verrat|betray",
    re.IGNORECASE,
)


def is_about_deals(remark: Remark) -> bool:
    return not _ABOUT_DEALS.isdisjoint(remark.lines)


def sounds_like_a_deal(context: Context, seat: int, texts: Mapping[Language, str]) -> bool:
    """For a model's words in the mouth of `seat`. It errs towards yes, since the character has lines of its own."""
    audience = audience_of(context, seat)
    named = (with_names(text, context.seats, language) for language, text in texts.items())
    return any(_DEAL_WORDS.search(it) or understand(it, audience).intent not in ("question", "other") for it in named)
