import csv
import io

from tests.support.site import heard, problem

QUICK, SLOW = ("0,0", "1,0", "3,0", "6,0"), ("0,0", "1,0", "2,0", "3,0", "4,0")


def test_a_class_races_from_one_link_and_is_ranked_live_and_as_csv(site):
    teacher = site.player("Teacher")
    trial = f"trials/{teacher.ok('POST', 'trials', {'game': 'race', 'options': {'track': 'SOOOFOOO'}})['id']}"
    runs = {"Ada": [SLOW, QUICK], "=1+1": [QUICK], 'Jö, "J"; @x': [SLOW], "Dee": [SLOW[:2]]}
    with teacher.socket(f"{trial}/live") as projector:
        for name, attempts in runs.items():
            pupil = site.player(name)
            for moves in attempts:
                table = pupil.ok("POST", f"{trial}/runs")
                assert pupil.ok("POST", f"{trial}/runs")["id"] == table["id"]
                for move in moves:
                    pupil.move(table, move)
        ranking = heard(projector, "trial", lambda message: len(message["trial"]["ranking"]) == 4)["trial"]["ranking"]
    assert [(rank["place"], rank["moves"]) for rank in ranking] == [(1, 3), (1, 3), (3, 4), (None, None)]
    text = teacher.call("GET", f"{trial}/ranking.csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1:] == [
        ["1", "'=1+1", "3", "1"],
        ["1", "Ada", "3", "2"],
        ["3", 'Jö, "J";\' @x', "4", "1"],
        ["", "Dee", "", "1"],
    ]
    german = teacher.call("GET", f"{trial}/ranking.csv?language=de").content.decode("utf-8-sig")
    headings, *rows = csv.reader(io.StringIO(german), delimiter=";")
    assert (headings, rows) == (["Platz", "Name", "Züge", "Fahrten"], list(csv.reader(io.StringIO(text)))[1:])
    assert problem(pupil.call("DELETE", trial)) == (403, "not-host")
    teacher.ok("DELETE", trial)
    assert problem(pupil.call("POST", f"{trial}/runs")) == (404, "no-trial")


def test_a_run_is_neither_deleted_nor_passed_on_nor_reviewed_while_its_trial_is_open(site):
    teacher, pupil = site.player("Teacher"), site.player("Pupil")
    trial = f"trials/{teacher.ok('POST', 'trials', {'game': 'race', 'options': {'track': 'SOOOFOOO'}})['id']}"
    run = pupil.ok("POST", f"{trial}/runs")
    path = f"tables/{run['id']}"
    assert problem(pupil.call("POST", f"{path}/seats/0/invite")) == (403, "trial-run")
    assert problem(pupil.call("DELETE", path)) == (403, "trial-open")
    for move in QUICK:
        pupil.move(run, move)
    assert problem(pupil.call("DELETE", path)) == problem(pupil.call("POST", f"{path}/review")) == (403, "trial-open")
    teacher.ok("DELETE", trial)
    pupil.ok("DELETE", path)
