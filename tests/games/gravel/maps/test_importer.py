"""Files as people have them, and files that are no maps."""

import bz2
import gzip
import io
import re
import zipfile
import zlib
from random import Random

import osmium
import pytest

from tests.support import FUZZ
from zugwerk.errors import InputError
from zugwerk.games.gravel import search_places
from zugwerk.games.gravel.maps import access, import_map, practice_landscape
from zugwerk.games.gravel.pack.scenery import KINDS


@pytest.fixture
def village(sketch):
    sketch.grid(3, name="Müller, Weg = 100%").area(300, 300, 500, 500, landuse="residential")
    sketch.node((400, 400), {"place": "village", "name": "Groß & Klein"})
    return sketch


@pytest.fixture
def imported(tmp_path):
    def read(content, name="map.osm"):
        (tmp_path / name).write_bytes(content)
        return import_map(tmp_path / name)

    return read


def ways_first(xml):
    nodes, ways = xml[xml.index("<node") : xml.index("<way")], xml[xml.index("<way") : xml.index("</osm>")]
    return xml.replace(nodes + ways, ways + nodes)


def zipped(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("map.osm", content)
    return file.getvalue()


SAVED = {
    "gzip": lambda xml: gzip.compress(xml.encode()),
    "bzip2 in two streams": lambda xml: bz2.compress(xml[:500].encode()) + bz2.compress(xml[500:].encode()),
    "Windows": lambda xml: xml.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda xml: xml.replace("UTF-8", "UTF-16").encode("utf-16"),
    "Latin-1": lambda xml: xml.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    "blank lines first": lambda xml: f"\n \n{xml}".encode(),
    "ways before nodes, as Overpass has them": lambda xml: ways_first(xml).encode(),
    "an editor's negative ids": lambda xml: re.sub(r' (id|ref)="', r' \1="-', xml).encode(),
    "no versions of objects": lambda xml: xml.replace(' version="1"', "").encode(),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_map_reads_the_same_however_it_was_saved(village, imported, saved):
    pack, clean = imported(saved(village.xml())), village.pack()
    assert sorted(pack.network.edge_metres) == sorted(clean.network.edge_metres)
    assert sorted(pack.network.vertex_town) == sorted(clean.network.vertex_town)
    assert (pack.network.texts, pack.places[0].name) == (["", "Müller, Weg = 100%"], "Groß & Klein")


@pytest.mark.parametrize(("name", "called"), [("hessen-latest.osm.pbf", "hessen"), ("Größe 1.osm", "Größe 1")])
def test_a_file_is_told_by_its_content_and_names_its_map(village, imported, name, called):
    pack = imported(village.pbf(), name)
    assert (pack.id, pack.name) == (village.pack().id, called)


BROKEN = {
    "empty": (lambda sketch: b"", "is empty"),
    "empty gzip": (lambda sketch: gzip.compress(b""), "is empty"),
    "text": (lambda sketch: b"S..G\n", "no OpenStreetMap extract"),
    "noise": (lambda sketch: Random(0).randbytes(5000), "no OpenStreetMap extract"),
    "GPX": (lambda sketch: b'<?xml version="1.0"?><gpx version="1.1"></gpx>', "a GPX track"),
    "web page": (lambda sketch: b"<!DOCTYPE html><p>404", "a web page"),
    "changes": (lambda sketch: b'<osmChange version="0.6"/>', "a file of changes"),
    "ZIP": (lambda sketch: zipped(sketch.xml()), "a ZIP archive"),
    "cut XML": (lambda sketch: sketch.xml().encode()[:-200], "cut short.*line"),
    "cut gzip": (lambda sketch: gzip.compress(sketch.xml().encode())[:-20], "cut short"),
    "cut bzip2": (lambda sketch: bz2.compress(sketch.xml().encode())[:-20], "cut short"),
    "garbled bzip2": (lambda sketch: b"BZh9" + bytes(100), "damaged"),
    "cut PBF": (lambda sketch: sketch.pbf()[:-20], "cut short"),
    "a word for a latitude": (lambda sketch: re.sub('lat="[^"]*"', 'lat="north"', sketch.xml()).encode(), "north"),
    "no ways": (lambda sketch: b'<osm version="0.6"/>', "no way that a bicycle may use"),
    "no nodes": (lambda sketch: re.sub("(?s)<node.*?(?=<way)", "", sketch.xml(), count=1).encode(), "their nodes"),
    "motorways": (lambda sketch: sketch.xml().replace("track", "motorway").encode(), "no way that a bicycle may use"),
    "deep nesting": (lambda sketch: b'<osm version="0.6">' + b"<way>" * 100_000, "damaged"),
}


@pytest.mark.parametrize(("made", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_file_that_is_no_usable_map_gets_one_message_with_its_name_and_the_cause(village, imported, made, cause):
    with pytest.raises(InputError, match=f"map.osm: .*{cause}"):
        imported(made(village))


def test_a_folder_is_no_map(tmp_path):
    with pytest.raises(InputError, match="this is a folder"):
        import_map(tmp_path)


def test_xml_entities_are_never_expanded(village, imported, tmp_path):
    (tmp_path / "note.txt").write_text("private")
    laughs = '<!ENTITY a0 "ha">' + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))
    for entities in (laughs, f'<!ENTITY a9 SYSTEM "{(tmp_path / "note.txt").as_uri()}">'):
        xml = village.xml().replace("<osm ", f"<!DOCTYPE osm [{entities}]><osm ").replace("Klein", "&a9;")
        with pytest.raises(InputError, match="entities are not supported"):
            imported(xml.encode())


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress])
def test_a_compressed_bomb_is_refused_long_before_its_end(imported, compress):
    with pytest.raises(InputError, match="over 100 times its size"):
        imported(compress(b'<osm version="0.6">') + compress(b" " * (8 << 20)) * 100)


def test_a_bomb_of_pbf_blocks_is_refused_without_being_unpacked(village, imported):
    def varint(number):
        return bytes([number & 127 | 128, number >> 7 & 127 | 128, number >> 14 & 127 | 128, number >> 21])

    packed = zlib.compress(bytes(8 << 20))
    block = b"\x10" + varint(8 << 20) + b"\x1a" + varint(len(packed)) + packed
    header = b"\x0a\x07OSMData\x18" + varint(len(block))
    with pytest.raises(InputError, match="over 100 times its size"):
        imported(village.pbf() + (len(header).to_bytes(4) + header + block) * 20)


@pytest.mark.parametrize("form", ["xml", "pbf"])
def test_a_file_with_bytes_changed_at_random_is_read_or_refused_and_never_crashes(village, imported, form):
    clean, random, refused = village.pbf() if form == "pbf" else village.xml().encode(), Random(FUZZ), 0
    for _ in range(60 * FUZZ):
        content = bytearray(clean)
        content[random.randrange(len(content))] = random.choice(b'0189-.e"<\x00\xff')
        try:
            assert imported(content).network.arms
        except InputError:
            refused += 1
    assert refused > 20 * FUZZ


def test_ways_with_missing_repeated_or_coinciding_nodes_are_ridden_as_far_as_they_go(sketch):
    sketch.way((0, 0), (0, 0), (0, 100), (0, 100.001), (0, 200), (0, 300), (0, 400), (0, 500))
    sketch.way((0, 0))
    sketch.way()
    sketch.star((-200, 0), (200, 0)).missing.add((0, 300))
    assert sum(sketch.pack().network.edge_metres) == pytest.approx(700, abs=0.1)
    assert (0, 200) in sketch.options(sketch.ride())


def test_forest_water_towns_and_closed_roads_are_kept_for_drawing(village):
    village.area(-400, -400, -100, -100, landuse="forest")
    village.area(100, -400, 300, -100, natural="water")
    village.way((-400, 200), (400, 200), tags={"highway": "primary"})
    village.way((-400, 250), (400, 250), tags={"railway": "rail"})
    village.area(0, 0, 20, 20, building="yes")
    kinds = [KINDS[kind] for kind in village.pack().scenery.kind]
    assert kinds == ["forest", "water", "town", "outline", "major", "rail"]


@pytest.mark.parametrize("typed", ["Mühl-Straße", "muehl strasse", "MUHL", "straß"])
def test_places_are_found_as_anyone_might_type_them(sketch, typed):
    sketch.grid(3).node((0, 0), {"place": "hamlet", "name": "Mühl-Straße"})
    assert search_places(sketch.pack(), typed) == [{"name": "Mühl-Straße", "kind": "hamlet", "position": [50, 9]}]


def test_the_best_match_comes_first_and_then_the_largest_place(sketch):
    for east, (kind, name) in enumerate([("city", "Hanau"), ("hamlet", "Aub"), ("town", "Aula"), ("village", "Bach")]):
        sketch.node((east, 5), {"place": kind, "name": name})
    assert [place["name"] for place in search_places(sketch.grid(3).pack(), "au")] == ["Aula", "Aub", "Hanau"]


def test_the_practice_landscape_says_that_it_is_made_up():
    pack = practice_landscape()
    assert (pack.practice, pack.attribution) == (True, "")
    assert max(pack.network.vertex_town) == 10


def test_a_real_extract_has_its_ways_towns_and_names(shared_data, bayreuth):
    file = osmium.FileProcessor(shared_data / "maps" / "north-bayreuth.osm.gz").with_locations()
    metres = 0
    for way in file.with_filter(osmium.filter.EntityFilter(osmium.osm.WAY)):
        if access.way_flags(dict(way.tags)) and not way.tags.get("ref", "").startswith("B "):
            metres += osmium.geom.haversine_distance(way.nodes)
    assert sum(bayreuth.network.edge_metres) == pytest.approx(metres, rel=0.005)
    assert max(bayreuth.network.vertex_town) > 30
    assert search_places(bayreuth, "Harsdorf")[0]["kind"] == "village"
