"""The library's names and signatures. A thing is listed where it is exported, not where it is defined."""

import dataclasses
import dis
import enum
import inspect
from importlib import import_module
from itertools import pairwise

from tests.release.surface.outline import REQUIRED

MODULES = (
    "zugwerk.errors",
    "zugwerk.envs.race_v0",
    "zugwerk.envs.race_v1",
    "zugwerk.envs.star_v0",
    "zugwerk.envs.star_v1",
    "zugwerk.games.gravel",
    "zugwerk.games.gravel.maps",
    "zugwerk.games.race",
    "zugwerk.games.race.drivers",
    "zugwerk.games.race.solver",
    "zugwerk.games.star",
    "zugwerk.games.star.engine",
)
PRIVATE_MEMBERS = {"but", "known_moves", "worked_out"}


def outline(modules=None):
    modules = modules or [import_module(name) for name in MODULES]
    exports = {f"{module.__name__}.{name}": getattr(module, name) for module in modules for name in _exported(module)}
    library = _Library(exports.values(), package=modules[0].__name__.partition(".")[0])
    return dict(line for name, thing in exports.items() for line in library.describe((name,), thing))


def _exported(module):
    own = [name for name, thing in vars(module).items() if getattr(thing, "__module__", None) == module.__name__]
    return getattr(module, "__all__", [name for name in own if not name.startswith("_")])


class _Library:
    """Describes exported things. It knows them all, because a class that is only returned is described in place."""

    def __init__(self, exports, package):
        self._classes = {thing for thing in exports if inspect.isclass(thing)}
        self._package = package

    def describe(self, path, thing):
        if inspect.isclass(thing):
            yield from self._class(path, thing)
        elif callable(thing):
            yield from self._function(path, thing)
        else:
            yield path, set()
            if isinstance(thing, dict | tuple):
                yield from (((*path, repr(item)), set()) for item in thing)

    def _class(self, path, cls):
        bases = [base for base in cls.__mro__[1:] if base in self._classes or not self._is_ours(base)]
        traits = {f"is {base.__name__}" for base in bases if base.__name__ not in ("object", "Generic", "ReprEnum")}
        yield path, {"class", *traits, *(["hashable"] if cls.__hash__ else [])}
        if issubclass(cls, enum.Enum):
            yield from (((*path, member.name), {f"value {member.value}"}) for member in cls)
        else:
            yield from _parameters(path, inspect.signature(cls).parameters.values())
        for name in self._members(cls):
            member = getattr(cls, name, None)
            if inspect.isfunction(member) or inspect.ismethod(member):
                unbound = inspect.isfunction(inspect.getattr_static(cls, name))
                yield from self._function((*path, name), member, skip=int(unbound))
            else:
                yield (*path, name), {"attribute"}

    def _function(self, path, function, skip=0):
        signature = inspect.signature(function)
        yield path, {"callable"}
        yield from _parameters(path, list(signature.parameters.values())[skip:])
        for cls in self._hidden_classes(signature.return_annotation):
            yield (*path, "returns"), set()
            yield from (((*path, "returns", name), set()) for name in self._members(cls))

    def _hidden_classes(self, annotation):
        """The classes in `Step[Race]` or `Result | None` that are ours, and that no module exports."""
        parts = (annotation, getattr(annotation, "__origin__", None), *getattr(annotation, "__args__", ()))
        return [it for it in parts if inspect.isclass(it) and self._is_ours(it) and it not in self._classes]

    def _members(self, cls):
        """Methods, properties, fields, and what the methods assign to `self`."""
        names = {field.name for field in dataclasses.fields(cls)} if dataclasses.is_dataclass(cls) else set()
        for base in filter(self._is_ours, cls.__mro__):
            names |= vars(base).keys()
            for method in filter(inspect.isfunction, vars(base).values()):
                names |= _assigned_to_self(method)
        names -= {*PRIVATE_MEMBERS, *getattr(cls, "__members__", ())}
        return [name for name in names if not name.startswith("_")]

    def _is_ours(self, cls):
        return cls.__module__.partition(".")[0] == self._package


def _assigned_to_self(method):
    return {
        store.argval
        for load, store in pairwise(dis.get_instructions(method))
        if store.opname == "STORE_ATTR" and (load.argval[-1] if type(load.argval) is tuple else load.argval) == "self"
    }


def _parameters(path, parameters):
    for place, parameter in enumerate(parameters, 1):
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind)
        traits = {
            f"argument {place}": parameter.kind <= parameter.POSITIONAL_OR_KEYWORD,
            "keyword": parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY),
            REQUIRED: parameter.default is parameter.empty and not stars,
        }
        yield (*path, f"({stars or parameter.name})"), {trait for trait, holds in traits.items() if holds}
