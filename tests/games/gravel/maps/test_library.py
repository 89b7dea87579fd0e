import pytest

from tests.support.osm import ORIGIN
from zugwerk.errors import InputError
from zugwerk.games.gravel import Ride, play, story
from zugwerk.games.gravel.maps import MapLibrary, cut_pack


@pytest.fixture
def library(tmp_path):
    return MapLibrary(tmp_path / "data")


def test_an_added_map_is_listed_with_its_kilometres_and_junctions_and_opens(sketch, library):
    about = library.add(sketch.grid().file())
    assert (about["name"], about["km"], about["junctions"]) == ("sketch", pytest.approx(16, abs=0.01), 21)
    assert library.list() == [about]
    assert library.open("SKETCH").id == sketch.pack().id


def test_nodes_close_together_are_counted_as_one_junction(sketch, library):
    sketch.star((-200, 0), (0, -200), (0, 10)).star((200, 10), (0, 200), centre=(0, 10))
    assert library.add(sketch.file())["junctions"] == 1


def test_a_taken_name_is_refused(sketch, library):
    library.add(sketch.grid().file(), "Rhön")
    with pytest.raises(InputError, match="already"):
        library.add(sketch.file(), "rhön")


@pytest.mark.parametrize("name", ["", " ", "..", "../up", "a\\b", "practice", "x" * 81, "two\nlines"])
def test_a_name_that_could_be_mistaken_is_refused(sketch, library, name):
    with pytest.raises(InputError, match="name must be"):
        library.add(sketch.grid().file(), name)


@pytest.mark.parametrize("name", ["CON", "a:b*?", "<b>Rhön</b>".replace("/", ""), "🚲"])
def test_any_other_name_will_do_on_every_system(sketch, library, name):
    library.add(sketch.grid().file(), name)
    assert library.open(name).name == name


def test_an_update_does_not_change_old_rides(sketch, library):
    library.add(sketch.grid().file())
    pack = cut_pack(library.open("sketch"), ORIGIN, 10)
    record = play(pack, {"start": ORIGIN, "moves": 3}).ride.record()
    told = story(record)
    sketch.star((400, 400)).file()
    assert library.update("sketch")["id"] != pack.id
    assert story(record) == told
    assert Ride.restore(record, pack).record() == record
    with pytest.raises(InputError, match="began on another map"):
        Ride.restore(record, library.open("sketch"))


def test_a_failed_update_leaves_the_map_as_it_was(sketch, library, tmp_path):
    file = sketch.grid().file()
    about = library.add(file)
    file.write_text(sketch.xml()[:-100])
    with pytest.raises(InputError, match="cut short"):
        library.update("sketch")
    file.unlink()
    with pytest.raises(InputError, match="not here; give a newer one"):
        library.update("sketch")
    assert library.list() == [about]
    assert len(list((tmp_path / "data" / "maps").iterdir())) == 1


def test_a_removed_map_is_gone_and_the_message_lists_the_others(sketch, library):
    for name in ("Rhön", "Spessart"):
        library.add(sketch.grid().file(), name)
    library.remove("Rhön")
    with pytest.raises(InputError, match="no map called 'Rhön'; the added maps are: Spessart"):
        library.open("Rhön")


def test_a_map_damaged_on_the_disk_is_named_and_can_be_removed(sketch, library, tmp_path):
    library.add(sketch.grid().file())
    (file,) = (tmp_path / "data" / "maps").iterdir()
    file.write_bytes(file.read_bytes()[:-300])
    assert library.list() == []
    with pytest.raises(InputError, match=r"The map sketch: .*damaged"):
        library.open("sketch")
    library.remove("sketch")
    assert "sketch" not in library
