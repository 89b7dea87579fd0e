"""The languages that Zugwerk speaks."""

from typing import Literal, TypeAlias

Language: TypeAlias = Literal["en", "de"]
LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "de": "German"}
