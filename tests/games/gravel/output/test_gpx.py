import locale
import re
import shutil
import subprocess
from xml.etree.ElementTree import fromstring

import gpxpy
import pytest

from tests.support.osm import ORIGIN, Sketch, act
from zugwerk.errors import InputError
from zugwerk.games.gravel import Ride, home_gpx, play, ride_gpx


def ridden(sketch, **settings):
    settings = {"start": sketch.origin, "moves": 2, **settings}
    return play(sketch.grid().pack(), settings, departure=1_800_000_000).ride


def test_a_ride_is_one_track_of_one_segment_with_a_full_header_and_a_time_on_every_point(sketch):
    ride = ridden(sketch)
    text = ride_gpx(ride.record())
    root, parsed = fromstring(text), gpxpy.parse(text)
    assert (root.tag, parsed.version) == ("{http://www.topografix.com/GPX/1/1}gpx", "1.1")
    assert parsed.creator.startswith("Zugwerk")
    assert parsed.schema_locations[1] == "http://www.topografix.com/GPX/1/1/gpx.xsd"
    ((segment,),) = [track.segments for track in parsed.tracks]
    times = [point.time.timestamp() for point in segment.points]
    assert (times[0], times) == (1_800_000_000, sorted(set(times)))
    assert segment.length_2d() == pytest.approx(ride.state.metres, rel=0.005)


def test_it_credits_the_maps_makers_and_names_their_licence(sketch):
    parsed = gpxpy.parse(ride_gpx(ridden(sketch).record()))
    assert (parsed.copyright_author, "odbl" in parsed.copyright_license) == ("OpenStreetMap contributors", True)


def test_markup_in_a_rides_name_stays_text(sketch):
    assert gpxpy.parse(ride_gpx(ridden(sketch, name="A & <B>").record())).tracks[0].name == "A & <B>"


@pytest.fixture(params=["C", "de_DE"])
def number_locale(request, tmp_path, monkeypatch):
    """Few machines have the German locale ready, so it is compiled."""
    if request.param != "C" and shutil.which("localedef"):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / "de_DE"], check=False)
        monkeypatch.setenv("LOCPATH", str(tmp_path))
    usual = locale.setlocale(locale.LC_NUMERIC)
    try:
        locale.setlocale(locale.LC_NUMERIC, request.param)
    except locale.Error:
        pytest.skip("there is no German locale; on Debian, the package `locales` has its source")
    assert locale.str(0.5) == ("0.5" if request.param == "C" else "0,5")
    yield
    locale.setlocale(locale.LC_NUMERIC, usual)


def test_coordinates_have_dots_in_any_locale_and_never_an_exponent(tmp_path, number_locale):
    numbers = re.findall(r' l(?:at|on)="([^"]*)"', ride_gpx(ridden(Sketch(tmp_path, (51.4, -0.0000002))).record()))
    assert "-0.0000002" in numbers
    assert all(re.fullmatch(r"-?\d+\.\d{7}", number) for number in numbers)


def test_the_way_home_can_be_exported_at_any_time_and_leads_on_to_the_meeting_point(sketch):
    ride = sketch.grid().ride(meeting=sketch.at((250, 0)))
    sketch.head_for(ride, (0, 400), 2)
    sketch.advance(ride)
    during = home_gpx(ride)
    act(ride, "home")
    assert home_gpx(ride) == during
    spots = [sketch.spot((point.latitude, point.longitude)) for point in gpxpy.parse(during).walk(only_points=True)]
    assert spots == [(0, 800), (0, 400), (0, 0), (250, 0)]


def test_a_pocket_ride_has_a_track_only_if_the_gps_gave_it_one():
    ride = Ride({"moves": 1})
    with pytest.raises(InputError, match="no positions"):
        ride_gpx(ride.record())
    act(ride, "odometer", km=0, position=ORIGIN, at=100)
    act(ride, "odometer", km=1.1, position=(50.01, 9), at=400)
    parsed = gpxpy.parse(ride_gpx(ride.record()))
    assert (parsed.get_points_no(), parsed.get_duration(), parsed.copyright_author) == (2, 300, None)
