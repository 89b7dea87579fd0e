"""What earlier releases stored must still open."""

from pydantic import TypeAdapter

from tests.support import ROOT
from zugwerk.characters.stance import character_views
from zugwerk.characters.state import SocialState
from zugwerk.host.tables.reviews import REPORT, REVIEW
from zugwerk.review.wording import Wording

FORMATS = ROOT / "tests/fixtures/formats"


def test_the_characters_state_of_format_1_opens():
    state = TypeAdapter(SocialState).validate_json((FORMATS / "characters-circle-1.json").read_bytes())
    assert [[tie.kind for tie in shown.ties] for shown in character_views(state)] == [["revenge"], ["attack"]]


def test_a_review_and_a_report_of_format_1_open():
    review = REVIEW.validate_json((FORMATS / "review-1.json").read_bytes())
    assert "{1} broke it with move 2" in Wording(review, "star", "en").promise(review.promises[0])
    report = REPORT.validate_json((FORMATS / "review-report-1.json").read_bytes())
    assert (report.struck, report.is_models_own("{1} won a short game.")) == (2, True)
