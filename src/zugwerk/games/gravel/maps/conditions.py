"""The values of `:conditional` tags, such as `no @ (Nov 01-Mar 31)`. Of their conditions, only dates are understood."""

import re
from collections.abc import Iterator
from datetime import date

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
RULE = re.compile(r"([\w-]+)\s*@\s*(?:\(([^)]*)\)\s*(?:;|$)|([^;]*))")
ISO_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)")
_DATE = rf"(\d{{4}})?\s*({'|'.join(MONTHS)})?\s*(\d\d?)?"
SPAN = re.compile(rf"{_DATE}(?:\s*([-–+])\s*{_DATE})?")
LONGEST_VALUE = 255
"""OpenStreetMap allows no more."""


def rules_in(value: str) -> Iterator[tuple[str, str]]:
    """Each access value with its condition."""
    for access, bracketed, bare in RULE.findall(" ".join(value[:LONGEST_VALUE].split())):
        yield access, bracketed or bare


def includes(condition: str, day: date) -> bool:
    """Whether `condition` holds all through `day` by its dates. One that depends on anything else does not."""
    text = ISO_DATE.sub(lambda found: f"{found[1]} {MONTHS[int(found[2]) - 1]} {found[3]}", condition.lower())
    for alternative in text.split(";"):
        spans = [SPAN.fullmatch(part.strip()) for part in alternative.split(",")]
        if all(spans) and any(span and _span_includes(span, day) for span in spans):
            return True
    return False


def _span_includes(span: re.Match[str], day: date) -> bool:
    year, month, first_day, sign, last_year, last_month, last_day = span.groups()
    if not (year or month):
        return False
    if not sign:
        last_month, last_day = month, first_day
    elif last_day:
        last_month = last_month or month
    first = (MONTHS.index(month) + 1 if month else 1, int(first_day or 1))
    last = (MONTHS.index(last_month) + 1 if last_month else 12, int(last_day or 31))
    today = (day.month, day.day)
    if not (year or last_year):
        return first <= today <= last if first <= last else today >= first or today <= last
    over_new_year = last < first
    begins = int(year) if year else int(last_year) - over_new_year
    ends = date.max.year if sign == "+" else int(last_year) if last_year else begins + over_new_year
    return (begins, first) <= (day.year, today) <= (ends, last)
