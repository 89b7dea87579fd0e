"""`zugwerk gravel`: maps, whole rides at the desk, plans and packs."""

import json
import re
from datetime import UTC, datetime, time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zugwerk.cli import gravel_map, site
from zugwerk.cli.gravel_options import APART, NUMBER, MapArgument, open_map, parse_point
from zugwerk.cli.output import DataOption, JsonFlag, progress, report
from zugwerk.errors import InputError

if TYPE_CHECKING:
    from zugwerk.games.gravel import Pack

app = typer.Typer(no_args_is_help=True, help="Game of Gravel: a bike ride steered by dice.")
app.add_typer(gravel_map.app, name="map")
app.command(help="The same as `zugwerk site`.")(site.site)

DEPARTURE = time(9, tzinfo=UTC)
"""A ride played at the desk is timed as if it began at this hour today."""
CUTOFFS = {
    "moves": "The moves were used up.",
    "km": "The kilometres were used up.",
    "total": "The safety net ended it: the way home would not have fitted from the next junction.",
    "climb": "The climb was used up: the way home would have exceeded it from the next junction.",
    "stuck": "It ended early: no junction with a choice outside a town, or under explore no fresh way, was left.",
}

Start = Annotated[str, typer.Option(metavar="LAT,LON", help="The ride starts at the junction nearest to this.")]
Preset = Annotated[
    str,
    typer.Option(metavar="book|flow|explore", help="flow has fewer stops; explore also keeps to fresh ways."),
]
PreferGravel = Annotated[
    bool, typer.Option("--prefer-gravel", help="Busy roads are no option where there is a choice.")
]
WayHome = Annotated[
    str | None, typer.Option(metavar="shortest|quiet", help="By default quiet under explore, else the shortest.")
]
Climb = Annotated[float | None, typer.Option(metavar="M", help="The most metres of climb, way home included.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed throws the same dice.")]
Ferries = Annotated[bool, typer.Option("--ferries", help="Take ferries.")]
Rough = Annotated[bool, typer.Option("--rough", help="Open mud, sand and the worst tracks.")]
NoPaths = Annotated[bool, typer.Option("--no-paths", help="Close paths that are not signed for bicycles.")]
Zones = Annotated[
    list[str] | None, typer.Option(metavar="TOWN|LAT,LON,METRES", help="An exclusion zone; may be given several times.")
]
Wish = Annotated[float, typer.Option("--km", metavar="K", help="The length of the whole ride, way home included.")]


@app.command()
def ride(
    map_: MapArgument,
    start: Start,
    moves: Annotated[int | None, typer.Option(metavar="N", help="The budget of moves.")] = None,
    km: Annotated[float | None, typer.Option(metavar="K", help="The budget of kilometres under the dice.")] = None,
    total_km: Annotated[float | None, typer.Option(metavar="K", help="The most kilometres, way home included.")] = None,
    dice: Annotated[str | None, typer.Option(metavar="3,5,…", help="The faces, in the order thrown.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Throw seeded dice instead; 0 by default.")] = None,
    preset: Preset = "book",
    ferries: Ferries = False,
    rough: Rough = False,
    no_paths: NoPaths = False,
    zone: Zones = None,
    prefer_gravel: PreferGravel = False,
    way_home: WayHome = None,
    climb: Climb = None,
    name: Annotated[str, typer.Option(help="The ride's name, for its GPX.")] = "",
    gpx: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the route as GPX.")] = None,
    fit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the route as a FIT course.")] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the ride's save file.")] = None,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Play a whole ride, and the way home."""
    from zugwerk.games.gravel import Settings, play, ride_fit, ride_gpx, story

    if dice is not None and seed is not None:
        raise InputError("Give --dice or --seed, not both.")
    if moves is None and km is None and total_km is None:
        raise InputError("A ride needs a budget: give --moves, --km or --total-km.")
    faces = None if dice is None else _parse_dice(dice)
    wishes = {"name": name, "start": parse_point(start, "--start"), "moves": moves, "km": km, "total_km": total_km}
    wishes |= {"prefer_gravel": prefer_gravel, "way_home": way_home, "climb_m": climb}
    Settings.parse(wishes | {"preset": preset})
    pack = open_map(map_, data)
    settings = wishes | _ride_settings(pack, preset, ferries, rough, no_paths, zone)
    played = play(pack, settings, faces, seed or 0, datetime.combine(datetime.now(UTC), DEPARTURE).timestamp())
    saved = played.ride.record()
    if gpx:
        gpx.write_bytes(ride_gpx(saved).encode())
    if fit:
        fit.write_bytes(ride_fit(saved))
    if record:
        record.write_bytes(json.dumps(saved).encode())
    told = story(saved)
    figures = {key: told["figures"][key] for key in ("moves", "dice_km", "home_km", "cutoff", "unpaved_share")}
    if pack.elevation:
        figures["climb_m"] = told["figures"]["climb_m"] or 0
    thrown = [event["face"] for event in told["events"] if event["type"] == "throw"]
    fields = {"nodes": played.nodes, "home_nodes": played.home_nodes, **figures, "dice": thrown}
    report(as_json, fields | {"start": saved["beginning"]["position"]}, _ride_text(told))


@app.command()
def plan(
    map_: MapArgument,
    start: Start,
    km: Wish,
    preset: Preset = "book",
    seed: Seed = 0,
    ferries: Ferries = False,
    rough: Rough = False,
    no_paths: NoPaths = False,
    zone: Zones = None,
    prefer_gravel: PreferGravel = False,
    way_home: WayHome = None,
    climb: Climb = None,
    heat_map: Annotated[bool, typer.Option("--heat-map", help="With --json: add where the dice may lead.")] = False,
    until_length: Annotated[
        bool, typer.Option("--until-length", help="Throw until the length is used up, as the app does.")
    ] = False,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the budget for a ride of so many kilometres in all."""
    from zugwerk.games.gravel.planning.planner import PLANNED_REACH, plan_ride

    point = parse_point(start, "--start")
    pack = open_map(map_, data)
    settings = {"start": point, **_ride_settings(pack, preset, ferries, rough, no_paths, zone)}
    settings |= {"prefer_gravel": prefer_gravel, "way_home": way_home, "climb_m": climb}
    with progress("Playing rides") as advance:
        found = plan_ride(_cut(pack, point, km, PLANNED_REACH), settings, km, seed, advance, heat_map, until_length)
    report(as_json, found, _plan_text(found, until_length))


@app.command()
def pack(
    map_: MapArgument,
    start: Start,
    km: Wish,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write it; by custom it ends in .gravelpack.")],
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Cut what a phone needs for one ride from a map."""
    from zugwerk.games.gravel import write_pack

    point = parse_point(start, "--start")
    cut = _cut(open_map(map_, data), point, km)
    size = out.write_bytes(write_pack(cut))
    report(as_json, {"file": str(out), "id": cut.id, "bytes": size}, f"Wrote {out}, {size / 1e6:.1f} MB.")


@app.command()
def starts(
    map_: MapArgument,
    meeting: Annotated[str, typer.Option(metavar="LAT,LON", help="The meeting point.")],
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Suggest junctions to start from, within 3 km of the meeting point."""
    from zugwerk.games.gravel import suggest_starts
    from zugwerk.games.gravel.settings import MEETING_METRES

    point = parse_point(meeting, "--meeting")
    pack = open_map(map_, data)
    found = suggest_starts(pack, point)
    if not found:
        if pack.bounds.padded(MEETING_METRES).holds(point):
            cause = "none there has three ways that lead on, in 5 km of ways or more. `--start` takes any junction"
        else:
            hint = "; give the latitude first" if pack.bounds.padded(MEETING_METRES).holds(point[::-1]) else ""
            cause = "the map covers {:.3f},{:.3f} to {:.3f},{:.3f}".format(*pack.bounds) + hint
        raise InputError(f"{map_}: there is no junction to start from within 3 km of {meeting}: {cause}.")
    for each in found:
        lat, lon = each["position"]
        text = f"{lat:.7f},{lon:.7f}  {each['metres']:>4} m away, {each['arms']} arms  {each['name']}"
        report(as_json, each, text.strip())


def _ride_settings(
    pack: "Pack", preset: str, ferries: bool, rough: bool, no_paths: bool, zones: list[str] | None
) -> dict[str, Any]:
    from zugwerk.games.gravel.maps import town_zone

    def zone(text: str) -> dict[str, Any]:
        circle = re.fullmatch(APART.join([NUMBER] * 3), text.strip())
        if not circle:
            return town_zone(pack, text)
        lat, lon, radius = map(float, circle.groups())
        return {"name": text, "centre": [lat, lon], "radius": radius}

    listed = [zone(text) for text in zones or ()]
    return {"preset": preset, "ferries": ferries, "rough": rough, "paths": not no_paths, "zones": listed}


def _cut(whole: "Pack", centre: tuple[float, float], km: float, times: float = 1) -> "Pack":
    from zugwerk.games.gravel.maps import cut_pack
    from zugwerk.games.gravel.planning.planner import LONGEST_WISH_KM

    if not 1 <= km <= LONGEST_WISH_KM:
        raise InputError(f"--km: {km:g} is no length for a ride; give 1 to {LONGEST_WISH_KM}.")
    return cut_pack(whole, centre, km * times)


def _parse_dice(text: str) -> list[int]:
    faces = [face for face in re.split(r"[,;\s]+", text) if face]
    for number, face in enumerate(faces, 1):
        if not re.fullmatch("[0-9]{1,4}", face):
            raise InputError(f"--dice: number {number} is {face[:20]!r}; give the faces as in 3,5,1.")
    return [int(face) for face in faces]


def _ride_text(told: dict[str, Any]) -> str:
    lines = []
    for throw in (event for event in told["events"] if event["type"] == "throw"):
        if throw["kind"] == "distance":
            outcome = f"{throw['face']} to go"
        else:
            outcome = "again" if throw["option"] is None else f"option {throw['option'] + 1} of {throw['options']}"
        kind = "free roll" if throw["free"] else throw["kind"]
        km = throw["metres"] / 1000
        lines.append(f"km {km:5.1f}  move {throw['move']:<3} {kind:<9} {throw['face']:>2}: {outcome}")
    figures = told["figures"]
    climb = "" if figures["climb_m"] is None else f", {figures['climb_m']} m of climb"
    summary = (
        f"Moves: {figures['moves']}. {figures['dice_km']:.1f} km under the dice and {figures['home_km']:.1f} km home, "
        f"{figures['unpaved_share'] or 0:.0%} unpaved{climb}. {CUTOFFS[figures['cutoff']]}"
    )
    return "\n".join([*lines, summary])


def _plan_text(found: dict[str, Any], until_length: bool) -> str:
    lengths = found["total_km"]
    lines = [
        f"Moves: {found['moves']} (the original estimates {found['book_moves']}).",
        f"Length: about {lengths['p50']} km; 8 rides in 10 are {lengths['p10']} to {lengths['p90']} km.",
        f"Unpaved: {found['unpaved_share']:.0%}.",
    ]
    if climb := found["climb_m"]:
        lines.append(
            f"Climb: about {climb['p50']:.0f} m; 8 rides in 10 have {climb['p10']:.0f} to {climb['p90']:.0f} m."
        )
    for preset, about in found["presets"].items():
        shares = f"{about['repeated_share']:.0%} ridden twice, {about['busy_share']:.0%} on busy roads"
        lines.append(f"With {preset}: {about['stops']} stops, {shares}{', laps' if about['laps'] else ''}.")
    if not until_length:
        lines.append(f"Safety net: --total-km {found['safety_net_km']}")
    if "map-edge" in found["warnings"]:
        share = found["edge"]["share"]
        lines.append(f"Warning: {share:.0%} of the rides reach the map's edge; a larger map is better.")
    if "stuck" in found["warnings"]:
        lines.append(f"Warning: {found['stuck_share']:.0%} of the rides run out of junctions; try another start.")
    if "climb" in found["warnings"]:
        lines.append(f"Warning: the limit to the climb ends {found['climb_share']:.0%} of the rides early.")
    if "laps" in found["warnings"]:
        remedy = "another start" if found["preset"] == "explore" else "--preset explore, another start"
        repeats = f"{found['repeated_share']:.0%} of a typical ride repeats its own ways"
        lines.append(f"Warning: the dice lead in laps, and {repeats}; try {remedy} or a shorter ride.")
    return "\n".join(lines)
