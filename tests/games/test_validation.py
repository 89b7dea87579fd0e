from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NotRequired, TypedDict

import pytest

from zugwerk.errors import InputError
from zugwerk.games.validation import Check, Length, Range, Validator

Name = Annotated[str, Length(5), str.strip, Check(bool, "a name")]


@dataclass(frozen=True)
class Stop:
    at: tuple[float, float]
    minutes: Annotated[int, Range(1, 60)] = 5


class Tour(TypedDict):
    guide: Name
    stops: NotRequired[Annotated[tuple[Stop, ...], Length(2)]]
    bikes: NotRequired[Literal[1, 10] | None]
    notes: NotRequired[list[str]]


def error(mismatch):
    return InputError(f"{mismatch.place} {mismatch.complaint}", mismatch.cause, key=mismatch.key)


def refusal(value, annotation, **settings):
    with pytest.raises(InputError) as caught:
        Validator(error, **settings).read(value, annotation)
    return caught.value


def test_a_value_comes_back_with_its_tuples_and_dataclasses_built_and_its_conversions_made():
    tour = Validator(error).read({"guide": " Eva ", "stops": [{"at": [1, 2.5]}], "bikes": None}, Tour)
    assert tour == {"guide": "Eva", "stops": (Stop((1, 2.5), 5),), "bikes": None}


@pytest.mark.parametrize(
    ("change", "message", "key"),
    [
        ({"guide": " "}, "guide must be a name", "guide"),
        ({"guide": 7}, "guide must be a name", "guide"),
        ({"bikes": 2}, "bikes must be one of 1, 10", "bikes"),
        ({"notes": ["a", 1]}, "notes must be a list, each text", "notes"),
        ({"stops": [None] * 3}, "stops must be a list of at most 2 entries", "stops"),
        ({"stops": [[]]}, "stops[0] must be an object", "stops"),
        ({"stops": [{}]}, "stops[0].at must be given: a list of 2 entries, each a number", "at"),
        ({"stops": [{"at": [1]}]}, "stops[0].at must be a list of 2 entries, each a number", "at"),
        ({"stops": [{"at": [1, 2], "minutes": 0}]}, "stops[0].minutes must be a whole number from 1 to 60", "minutes"),
    ],
)
def test_an_error_names_the_place_and_what_belongs_there(change, message, key):
    refused = refusal({"guide": "Eva"} | change, Tour)
    assert (str(refused), refused.params["key"]) == (message, key)


@pytest.mark.parametrize(
    ("value", "annotation"),
    [
        (True, int),
        (True, float),
        (True, Literal[1, 10]),
        (1.0, int),
        (1.0, Literal[1, 10]),
        (1, bool),
        ([], Literal["a"]),
        (None, str),
        ("ab", list[str]),
        (("a",), list[str]),
        (float("nan"), Annotated[float, Range(0, 1)]),
        (10**400, Annotated[float, Range(0, 1)]),
    ],
)
def test_a_value_that_only_looks_like_its_type_is_refused(value, annotation):
    assert refusal(value, annotation).code == "wrong"


def test_an_unknown_key_is_left_out_unless_the_validator_is_closed():
    tour = {"guide": "Eva", "x" * 99: None}
    assert Validator(error).read(tour, Tour) == {"guide": "Eva"}
    assert str(refusal(tour, Tour, closed=True)) == "x" * 40 + " is unknown; choose from guide, stops, bikes, notes"


def test_null_counts_as_missing_only_if_the_validator_says_so():
    stop = {"at": (0, 0), "minutes": None}
    assert refusal(stop, Stop).code == "wrong"
    assert Validator(error, null_is_missing=True).read(stop, Stop).minutes == 5
    assert refusal({"at": None}, Stop, null_is_missing=True).code == "missing"


def test_one_field_can_be_read_with_limits_of_the_moment():
    validator = Validator(error)
    assert validator.field({"face": 6}, "face", Annotated[int, Range(1, 6)]) == 6
    assert validator.field({}, "face", Annotated[int, Range(1, 6)] | None) is None
    with pytest.raises(InputError, match="face must be a whole number from 1 to 4"):
        validator.field({"face": 6}, "face", Annotated[int, Range(1, 4)])


def test_a_sequence_may_be_given_as_a_list_or_a_tuple():
    assert [Validator(error).read(given, Sequence[int]) for given in ([1, 2], (1, 2))] == [(1, 2), (1, 2)]


def test_a_length_that_is_added_to_a_checked_text_counts_characters():
    line = Annotated[str, Check(str.isprintable, "one line of text")]
    assert str(refusal("abc", Annotated[line, Length(2)])) == " must be one line of text of at most 2 characters"


def test_any_passes_everything():
    assert Validator(error).read([None, {}], list[Any]) == [None, {}]


@pytest.mark.parametrize("annotation", [bytes, int | str, tuple[int, str]])
def test_an_annotation_that_cannot_be_checked_is_the_programmers_error(annotation):
    with pytest.raises(TypeError):
        Validator(error).read(1, annotation)
