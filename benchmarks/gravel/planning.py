"""Plans a 60 km ride on a large map, tries the plan on fresh dice, and cuts a pack at a city's density.

    python -m benchmarks.gravel.planning FOLDER

The heights are read from the folder `elevation` beside FOLDER. Exits with status 1 if a target is missed.
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.gravel.larger_maps import mirror
from benchmarks.gravel.rides import ride_on
from zugwerk.games.gravel import Pack, Ride, Settings, describe, plan_ride, read_pack, write_pack
from zugwerk.games.gravel.geo import Bounds, Point
from zugwerk.games.gravel.maps import cut_pack, import_map
from zugwerk.games.gravel.maps.elevation import needed_tiles, with_elevation
from zugwerk.games.gravel.maps.hgt import read_tiles
from zugwerk.games.gravel.routing.course import Course
from zugwerk.games.gravel.rules.on_map import MapRules

BAYREUTH = Bounds(49.9721, 11.4807, 50.047, 11.6053)
HEIDELBERG = Bounds(49.36, 8.62, 49.45, 8.78)
"""The part that the extract fills: the city, its fields and its forest."""
STARTS = ((50.0, 11.55), (50.03, 11.5), (49.985, 11.59))
WISH_KM = 60
FRESH_RIDES = 300


def planning(pack: Pack) -> bool:
    print(f"Planning {WISH_KM} km on {sum(pack.network.edge_metres) / 1000:,.0f} km of ways")
    met = True
    for preset in ("book", "flow"):
        for start in STARTS:
            began = time.process_time()
            plan = plan_ride(pack, {"start": start, "preset": preset}, WISH_KM)
            seconds = time.process_time() - began
            settings = Settings(start=start, preset=preset, moves=plan["moves"])
            rules, dice = MapRules(settings, Course(pack.network, settings)), Random(1234)
            fresh = median(ride_on(rules, dice)[0].metres for _ in range(FRESH_RIDES)) / 1000
            off = fresh / WISH_KM - 1
            print(f"  {preset} from {start}: {seconds:.1f} s, {plan['moves']} moves, {fresh:.1f} km fresh ({off:+.1%})")
            met &= abs(off) <= 0.1 and seconds <= 6
    for start in STARTS:
        began = time.process_time()
        plan = plan_ride(pack, {"start": start, "preset": "explore"}, WISH_KM, until_length=True)
        seconds = time.process_time() - began
        print(f"  as the app does, from {start}: {seconds:.1f} s, {plan['total_km']} km, {plan['climb_m']} m")
        met &= seconds <= 6
    return met


def with_hills(pack: Pack, folder: Path) -> Pack:
    """Bayreuth's real heights, under any map."""
    real = read_tiles([folder.parent / "elevation" / "N49E011.hgt.zip"])[0]
    return with_elevation(pack, [real._replace(name=name) for name in needed_tiles(pack)])


def packing(pack: Pack, start: Point) -> bool:
    content = write_pack(cut_pack(pack, start, WISH_KM))
    began = time.process_time()
    cut = read_pack(content)
    ride, dice = Ride({"start": start, "total_km": WISH_KM}, cut), Random(0)
    opening, steps = time.process_time() - began, []
    while ride.state.phase != "done":
        due, began = ride.rules.due(ride.state), time.process_time()
        ride.apply({"type": "throw", "face": dice.randint(1, due.sides)} if due else {"type": "advance", "steps": 1})
        describe(ride)
        steps.append(1000 * (time.process_time() - began))
    km = sum(cut.network.edge_metres) / 1000
    holds = f"{km:,.0f} km of ways and {len(cut.amenities):,} amenities"
    print(f"A pack for {WISH_KM} km, with heights, {holds}: {len(content) / 1e6:.1f} MB")
    print(f"  opens in {opening:.1f} s; a step takes {median(steps):.1f} ms, and {max(steps):.1f} ms at most")
    return len(content) < 12e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    with TemporaryDirectory() as scratch:
        larger = Path(scratch) / "larger.osm.pbf"
        planned = planning(
            with_hills(import_map(mirror(folder / "north-bayreuth.osm.gz", BAYREUTH, 3, larger)), folder)
        )
        city = with_hills(import_map(mirror(folder / "heidelberg.test.pbf", HEIDELBERG, 3, larger)), folder)
        packed = packing(city, HEIDELBERG.centre)
    sys.exit(not (planned and packed))


if __name__ == "__main__":
    main()
