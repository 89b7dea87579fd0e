"""Small OpenStreetMap files, drawn in metres, and short ways to ride on them."""

from itertools import count
from xml.etree.ElementTree import Element, SubElement, tostring

import osmium

from zugwerk.games.gravel import Ride, describe, geo
from zugwerk.games.gravel.maps import import_map

ORIGIN = (50.0, 9.0)


class Sketch:
    """Spots are `(east, north)` in metres from the origin. Ways meet wherever they share a spot."""

    def __init__(self, folder, origin=ORIGIN):
        self.folder, self.origin = folder, origin
        self.ids, self.node_tags, self.ways, self.relations, self.missing = {}, {}, [], [], set()
        self._numbers = count(1)

    def at(self, spot):
        return list(geo.shifted(self.origin, spot[1], spot[0]))

    def spot(self, point):
        north, east = geo.offset(self.origin, point)
        return round(east), round(north)

    def node(self, spot, tags=None):
        if spot not in self.ids:
            self.ids[spot] = next(self._numbers)
        self.node_tags.setdefault(spot, {}).update(tags or {})
        return self.ids[spot]

    def way(self, *spots, tags=None, **more):
        """A track, unless `tags` are given."""
        tags = ({"highway": "track"} if tags is None else tags) | more
        self.ways.append(([self.node(spot) for spot in spots], tags))
        return len(self.ways)

    def area(self, west, south, east, north, **tags):
        return self.way((west, south), (east, south), (east, north), (west, north), (west, south), tags=tags)

    def grid(self, size=5, spacing=400, **tags):
        """Straight tracks that cross at `size` × `size` junctions around the origin, each ending in a ring road."""
        lines = [spacing * (line - size // 2) for line in range(size)]
        for line in lines:
            self.way(*[(line, other) for other in lines], **tags)
            self.way(*[(other, line) for other in lines], **tags)
        return self

    def star(self, *ends, centre=(0, 0)):
        """Tracks from `centre` to each of `ends`."""
        for end in ends:
            self.way(centre, end)
        return self

    def xml(self):
        root = Element("osm", version="0.6")

        def add(kind, number, tags, children=(), **attributes):
            element = SubElement(root, kind, id=str(number), version="1", **attributes)
            element.extend([*children, *(Element("tag", k=key, v=value) for key, value in tags.items())])

        for spot, number in self.ids.items():
            if spot not in self.missing:
                lat, lon = self.at(spot)
                add("node", number, self.node_tags[spot], lat=f"{lat:.7f}", lon=f"{lon:.7f}")
        for number, (nodes, tags) in enumerate(self.ways, 1):
            add("way", number, tags, [Element("nd", ref=str(node)) for node in nodes])
        for number, (ways, tags) in enumerate(self.relations, 1):
            add("relation", number, tags, [Element("member", type="way", ref=str(way), role="") for way in ways])
        return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode").replace("><", ">\n<")

    def file(self, name="sketch.osm"):
        path = self.folder / name
        path.write_text(self.xml(), encoding="utf-8")
        return path

    def pbf(self, west=-1e9, east=1e9):
        """The bytes of an extract with the ways that reach between two lines, whole, as Geofabrik cuts them."""
        spots = {number: spot for spot, number in self.ids.items()}
        target = self.folder / "extract.osm.pbf"
        with osmium.BackReferenceWriter(target, self.file(), overwrite=True, remove_tags=False) as writer:
            for thing in osmium.FileProcessor(self.file()):
                nodes = [node.ref for node in thing.nodes] if thing.is_way() else [thing.id] * thing.is_node()
                if thing.is_relation() or any(west <= spots[node][0] <= east for node in nodes):
                    writer.add(thing)
        return target.read_bytes()

    def pack(self):
        return import_map(self.file())

    def ride(self, start=(0, 0), **settings):
        return Ride({"start": self.at(start), "moves": 10, **settings}, self.pack())

    def where(self, ride):
        return self.spot(describe(ride)["position"])

    def options(self, ride):
        """Where each option's link ends, left to right."""
        arms = sorted((arm for arm in describe(ride)["junction"]["arms"] if arm["option"] is not None), key=_option)
        course = ride.rules.course
        return [self.spot(course.network.position(course.ways.link(arm["arm"]).head)) for arm in arms]

    def head_for(self, ride, end, distance=None):
        """Throw the face for the option whose link ends at `end`, and then the `distance`."""
        throw(ride, describe(ride)["faces"][self.options(ride).index(end)][0])
        if distance:
            throw(ride, distance)

    def advance(self, ride, **fields):
        """Ride on, and return the spots passed after the first."""
        effects = act(ride, "advance", **fields)["effects"]
        return [self.spot(point) for effect in effects if effect["type"] == "rode" for point in effect["points"][1:]]


def _option(arm):
    return arm["option"]


def act(ride, kind, /, **fields):
    return ride.apply({"type": kind, **fields})


def throw(ride, *faces):
    return [act(ride, "throw", face=face) for face in faces][-1]


def random_action(ride, random):
    """One of the actions that the screen offers now, with throwing and riding the likeliest."""
    view = describe(ride)
    weights = {"throw": 30, "advance": 30, "options": 30, "resume": 30, "veto": 10, "finish": 0, "home": 0.1}
    kinds = view["allowed"]
    kind = random.choices(kinds, [weights.get(kind, 1) for kind in kinds])[0]
    arms = view["junction"]["arms"] if view["junction"] else []
    fields = {}
    if kind == "throw":
        fields = {"face": random.randint(1, view["due"]["sides"])}
    elif kind == "veto":
        named = {"face": random.choice(view["veto"]["faces"])[0]} if view["veto"]["mode"] == "choose" else {}
        fields = {"rider": random.choice(view["veto"]["riders"]), **named}
    elif kind == "advance":
        fields = {"steps": random.choice([1, 2, None])}
    elif kind in ("blocked", "home"):
        options = [arm["arm"] for arm in arms if arm["role"] == "option"]
        fields = {"metres": random.uniform(0, 300)}
        fields |= {"arm": random.choice(options)} if kind == "blocked" and options else {}
    elif kind == "stray":
        fields = {"arms": [random.choice(arms)["arm"]], "metres": random.choice([None, 80])}
    elif kind == "recount":
        fields = {"to_go": random.choice([1, -1]) if view["to_go"] else 1}
    elif kind == "budget":
        fields = {"moves": max(1, view["moves"] + random.randint(-1, 2)), "total_km": random.choice([None, 12])}
    elif kind == "detour":
        place = geo.shifted(view["start"], random.uniform(-400, 400), random.uniform(-400, 400))
        fields = {"position": list(place), "metres": random.choice([None, 60])}
    elif kind == "town":
        fields = {"inside": random.choice([True, False, None])}
    elif kind == "options":
        fields = {"count": random.randint(1, 8)}
    elif kind == "odometer":
        fields = {"km": view["metres"] / 1000 + random.random()}
    elif kind == "join" or (kind == "leave" and not view["riders"]):
        kind, fields = "join", {"rider": f"Rider {view['n']}", "roller": random.random() < 0.5}
    elif kind == "leave":
        fields = {"rider": random.choice(view["riders"])}
    return {"type": kind, "at": 1_700_000_000 + 20 * view["n"], **fields}
