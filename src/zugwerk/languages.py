"""The languages that Zugwerk speaks."""

from typing import Literal, TypeAlias

Language: TypeAlias = Literal["en", "de"]
