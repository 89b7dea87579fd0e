from dataclasses import replace

from tests.support.site import seated
from zugwerk.host.tables.expiry import DAY, expire
from zugwerk.store import tables


def test_guests_abandoned_tables_expire_and_finished_games_and_the_operators_do_not(site):
    ada, _, running = seated(site)
    node = site.node

    def left_after(days, of_downtime=False):
        def age(connection, table_id):
            if table := tables.load(connection, table_id):
                began = table.turn_began - days * DAY * (not of_downtime)
                older = replace(table, updated_at=table.updated_at - days * DAY, turn_began=began)
                tables.save(connection, table, older, None, None)

        for table in games.values():
            site.run(node.database.write(age, table["id"]))
        site.run(expire(node.database, node.tables, node.uptime, 90))
        return [name for name, table in games.items() if ada.call("GET", f"tables/{table['id']}").is_success]

    games = {
        "live offer": ada.open("star", "local", "invite", listed=True),
        "slow offer": ada.open("star", "local", "invite", listed=True, clock={"kind": "correspondence"}),
        "running": running,
        "finished": ada.move(ada.open("star", "local", "local"), "resign"),
        "with the operator": ada.open("star", "local", "invite"),
    }
    site.operator().join(games["with the operator"])
    assert left_after(400, of_downtime=True) == left_after(0.9) == list(games)
    assert left_after(88) == list(games)[1:]
    assert left_after(2) == ["finished", "with the operator"]
