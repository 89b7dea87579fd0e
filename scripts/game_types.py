"""Turns each `games/NAME/schema.py` into `web/src/NAME/model/generated.ts`.

The client gets the module's constants as tables, its types with all that they refer to, and a board game's `SEATS`.
The files are committed, so that building the app needs none of the package's dependencies. Pydantic is no help here:
before Python 3.12 it refuses the standard library's TypedDict, and the rules may import no other.
"""

import json
import typing
from collections import abc
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from importlib import import_module
from inspect import cleandoc
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from zugwerk import games
from zugwerk.games import game, validation
from zugwerk.games.registry import BOARD_GAMES, rules_of
from zugwerk.games.validation import ClientType, Length

CLIENT = Path(__file__).resolve().parents[1] / "web" / "src"
_PLAIN = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null", Any: "unknown"}


def generated_files() -> dict[Path, str]:
    """Each game's file, with the text that it should have."""
    names = sorted(file.parent.name for file in Path(games.__file__).parent.glob("*/schema.py"))
    return {CLIENT / name / "model" / "generated.ts": _file_of(name) for name in names}


def _file_of(name: str) -> str:
    text = f"// Generated from `games/{name}/schema.py` by `python scripts/game_types.py`. Do not edit.\n\n"
    if name in BOARD_GAMES:
        counts = rules_of(name).seat_counts
        text += _table("SEATS", {"min": counts[0], "max": counts[-1]}) + "\n\n"
    return text + typescript(import_module(f"zugwerk.games.{name}.schema"))


def typescript(schema: ModuleType) -> str:
    """The public names of `schema`, but for modules and what it has imported to write its annotations with."""
    public = {
        name: value
        for name, value in vars(schema).items()
        if not name.startswith("_")
        and not isinstance(value, ModuleType)
        and not any(vars(source).get(name) is value for source in (typing, abc, validation, game))
    }
    tables = [_table(name, value) for name, value in public.items() if name.isupper()]
    types = _Types({name: value for name, value in public.items() if name[0].isupper() and not name.isupper()})
    return "\n\n".join([*tables, *types.declarations()]) + "\n"


def _table(name: str, value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict) and len(text) > 80:
        rows = (json.dumps({key: row}, ensure_ascii=False)[1:-1] for key, row in value.items())
        text = "{\n" + "".join(f"  {row},\n" for row in rows) + "}"
    return f"export const {name} = {text} as const;"


class _Types:
    """Python's annotations in TypeScript. A class that is met on the way is declared too, under its own name."""

    def __init__(self, named: dict[str, Any]) -> None:
        self._named = list(named.items())

    def declarations(self) -> Iterator[str]:
        # The list grows during the loop.
        for name, annotation in self._named:
            if _is_object(annotation):
                yield self._interface(name, annotation)
            else:
                yield f"export type {name} = {self._spelled_out(annotation)};"

    def _interface(self, name: str, kind: Any) -> str:
        if is_typeddict(kind):
            optional = kind.__optional_keys__
        else:
            optional = {field.name for field in fields(kind) if field.default is None}
        lines = [
            f"  {key}{'?' if key in optional else ''}: {self._reference(hint)};\n"
            for key, hint in get_type_hints(kind, include_extras=True).items()
        ]
        return f"{_comment(kind)}export interface {name} {{\n{''.join(lines)}}}"

    def _reference(self, annotation: Any) -> str:
        for name, known in self._named:
            if known == annotation and annotation not in _PLAIN:
                return name
        if not _is_object(annotation):
            return self._spelled_out(annotation)
        if annotation.__name__ in dict(self._named):
            raise TypeError(f"Two types are called {annotation.__name__}; give one another name in the schema.")
        self._named.append((annotation.__name__, annotation))
        return str(annotation.__name__)

    def _spelled_out(self, annotation: Any) -> str:
        kind, args = get_origin(annotation), get_args(annotation)
        if annotation in _PLAIN:
            return _PLAIN[annotation]
        if kind is Annotated:
            return self._annotated(*args)
        if kind in (typing.Required, typing.NotRequired):
            return self._reference(args[0])
        if kind is Literal:
            return " | ".join(map(json.dumps, args))
        if kind in (typing.Union, UnionType):
            return " | ".join(map(self._reference, args))
        if kind in (dict, abc.Mapping):
            return f"Record<{self._reference(args[0])}, {self._reference(args[1])}>"
        if kind is tuple and args[-1] is not ...:
            return f"[{', '.join(map(self._reference, args))}]"
        if kind in (list, tuple, abc.Sequence):
            entry = self._reference(args[0])
            return f"({entry})[]" if " | " in entry else f"{entry}[]"
        raise TypeError(f"{annotation} has no counterpart in JSON.")

    def _annotated(self, annotation: Any, *limits: object) -> str:
        for limit in limits:
            if isinstance(limit, ClientType):
                return self._reference(limit.annotation)
            if isinstance(limit, Length) and limit.exact and annotation is not str:
                return f"[{', '.join([self._reference(get_args(annotation)[0])] * limit.most)}]"
        return self._reference(annotation)


def _is_object(annotation: Any) -> bool:
    return is_typeddict(annotation) or is_dataclass(annotation)


def _comment(kind: type) -> str:
    # A dataclass without a docstring is given its signature as one.
    if not kind.__doc__ or kind.__doc__.startswith(f"{kind.__name__}("):
        return ""
    lines = cleandoc(kind.__doc__).splitlines()
    if len(lines) == 1:
        return f"/** {lines[0]} */\n"
    return "/**\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"


if __name__ == "__main__":
    for file, text in generated_files().items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")
