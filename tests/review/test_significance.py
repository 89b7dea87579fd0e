import pytest

from zugwerk.review.significance import odds_of_accidents, odds_of_larger


# The expected values are SciPy's, for `mannwhitneyu(these, those, alternative="greater")`.
@pytest.mark.parametrize(
    ("these", "those", "odds"),
    [
        ([9, 7, 4], [1, 2, 3, 5, 8], 0.125),
        ([2, 2, 3, 5], [0, 0, 1, 2, 2, 3], 0.060592),
        (range(7, 40, 2), range(0, 30, 2), 0.010625),
    ],
)
def test_the_rank_test_is_exact_for_small_samples_and_allows_for_ties(these, those, odds):
    assert odds_of_larger(these, those) == pytest.approx(odds, rel=1e-4)


def test_accidents_add_up():
    assert odds_of_accidents([0.5, 0.5, 0.2], 2) == pytest.approx(0.35)
