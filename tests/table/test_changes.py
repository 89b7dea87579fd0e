from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from zugwerk.table.changes import difference, patched

VALUES = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
)


@given(VALUES, VALUES)
def test_the_difference_turns_one_value_into_the_other_and_leaves_the_first_alone(before, after):
    original = deepcopy(before)
    assert patched(before, difference(before, after)) == after
    assert before == original


def test_the_difference_names_only_what_has_changed():
    before, after = {"cars": [{"x": 1}, {"x": 2}], "gone": 0}, {"cars": [{"x": 1}, {"x": 3}]}
    assert difference(before, after) == [[["gone"]], [["cars", 1, "x"], 3]]
