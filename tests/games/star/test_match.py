import shutil
from random import Random

import pytest

from tests.support import FIXTURES
from zugwerk.errors import InputError
from zugwerk.games.star.computer import engine
from zugwerk.games.star.match import Match, Played, endings, interval, play_game, play_match, scores

MATCH = Match(("strong", "easy"), ("wormhole",), nodes=2000, seed=5)
SAMPLE = FIXTURES / "formats" / "star-match-journal-1.jsonl"
RECORDED = [Played(0, "mate", (0,), 31), Played(1, "material", (0, 1), 212)]


def by_engine(level, position, seed):
    return engine().search(position, level, nodes=MATCH.nodes, seed=seed).move


@pytest.fixture
def journal(tmp_path):
    return shutil.copy(SAMPLE, tmp_path / "journal.jsonl")


def first_turn(match, game):
    """Who is asked first after the random opening, and in which position."""

    def interrupt(entrant, position, seed):
        raise LookupError(entrant, position)

    with pytest.raises(LookupError) as asked:
        play_game(match, game, interrupt)
    return asked.value.args


def test_each_opening_is_played_once_from_every_seat():
    entrants, positions = zip(*(first_turn(Match(tuple("abc"), (), 1, 0), game) for game in range(6)), strict=True)
    assert entrants == tuple("acbacb")
    assert [len(set(positions[:3])), len(set(positions[3:])), len(set(positions))] == [1, 1, 2]


def test_among_equals_every_game_has_its_own_opening():
    assert len({first_turn(Match(("a", "a"), (), 1, 0), game) for game in range(4)}) == 4


def test_another_seed_gives_other_openings():
    assert first_turn(Match(("a", "b"), (), 1, 0), 0) != first_turn(Match(("a", "b"), (), 1, 1), 0)


def test_points_follow_the_entrant_and_a_draw_shares_one():
    games = [*RECORDED, Played(3, "bare-king", (1,), 90)]
    assert scores(MATCH, games) == [2.5, 0.5]
    assert endings(games) == {"mate": 1, "bare-king": 1, "material": 1}


def test_a_match_goes_on_where_its_journal_ends(journal):
    games = list(play_match(MATCH, 3, by_engine, journal))
    assert games == [*RECORDED, play_game(MATCH, 2, by_engine)]
    assert list(play_match(MATCH, 3, None, journal)) == games


def test_a_line_that_was_cut_off_is_played_again(journal):
    journal.write_bytes(SAMPLE.read_bytes()[:-20])
    games = list(play_match(MATCH, 2, by_engine, journal))
    assert games == [RECORDED[0], play_game(MATCH, 1, by_engine)]
    assert list(play_match(MATCH, 2, None, journal)) == games


def test_a_journal_that_an_editor_has_saved_loses_no_game(journal):
    journal.write_bytes(b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n \r\n").rstrip())
    assert list(play_match(MATCH, 2, None, journal)) == RECORDED


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"seed": 5', '"seed": 6', "line 1: this is not the journal of this match"),
        ("[0]", "[2]", "line 2: this is not the result of a game"),
        ('"mate"', "mate", "line 2: this is not the result of a game"),
    ],
)
def test_another_file_is_refused_and_left_as_it_is(journal, old, new, reason):
    text = SAMPLE.read_text().replace(old, new)
    journal.write_text(text)
    with pytest.raises(InputError, match=reason):
        list(play_match(MATCH, 3, None, journal))
    assert journal.read_text() == text


def test_the_interval_holds_the_true_share_nineteen_times_in_twenty():
    chance = Random(0)
    samples = [interval(sum(chance.random() < 0.7 for _ in range(100)), 100) for _ in range(1000)]
    assert 930 <= sum(low <= 0.7 <= high for low, high in samples) <= 970
    assert interval(100, 100) == pytest.approx((0.963, 1), abs=0.001)
