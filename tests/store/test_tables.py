from dataclasses import replace

import pytest
from sqlalchemy import event, func, select

from tests.support.tables import TableDriver
from zugwerk.store import facts, migrations, players, tables
from zugwerk.store.engines import alone, open_engine
from zugwerk.store.schema import entries
from zugwerk.table.clock import Clock


@pytest.fixture
def connection(database_url):
    engine = open_engine(database_url)
    with alone(engine) as connection:
        migrations.upgrade(connection)
        for name in ("ada", "bob"):
            players.create(connection, players.Player(name, name, False, 0), name)
        yield connection
    engine.dispose()


def stored_move(connection, driver, key=None):
    before = driver.table
    entry = driver.move()
    driver.table = replace(driver.table, version=before.version + 1)
    tables.save(connection, before, driver.table, entry, key)


@pytest.mark.parametrize("game", ["star", "race"])
def test_a_table_and_its_record_come_back_as_they_were_stored_and_go_together(connection, game):
    driver = TableDriver("ada", "bob", "bot", game=game, clock=Clock("game", 60, 1))
    tables.create(connection, driver.table, driver.history)
    first = tables.load(connection, "table")
    assert tables.load(connection, "table", first) is first
    for _ in range(7):
        stored_move(connection, driver)
    assert tables.load(connection, "table") == tables.load(connection, "table", first) == driver.table
    assert tables.history_of(connection, "table", 7) == driver.history
    assert not tables.remove(connection, "table", version=6)
    assert tables.remove(connection, "table")
    assert (tables.load(connection, "table", first), connection.scalar(select(func.count(entries.c.seq)))) == (None, 0)


def test_the_database_takes_one_of_two_changes_to_the_same_version_and_each_key_once(connection):
    one, other = TableDriver(), TableDriver()
    tables.create(connection, one.table, one.history)
    stored_move(connection, one, "key")
    for driver, key in ((other, None), (one, "key")):
        with pytest.raises(tables.OutdatedError), connection.begin_nested():
            stored_move(connection, driver, key)
    assert tables.load(connection, "table").seq == tables.entry_with_key(connection, "table", "key").seq == 1


def test_deadlines_and_computer_moves_are_found_in_the_rows_and_each_is_claimed_once(connection):
    driver = TableDriver("ada", "bot", clock=Clock("move", 30))
    tables.create(connection, driver.table, driver.history)
    assert (tables.past_deadline(connection, 30), tables.past_deadline(connection, 31)) == ([], ["table"])
    stored_move(connection, driver)
    now = driver.table.updated_at
    assert tables.past_deadline(connection, 1e9) == []
    assert [tables.claim_computer_moves(connection, now, now + 6) for _ in range(2)] == [["table"], []]


def test_uptime_leaves_out_long_gaps_and_gains_nothing_when_the_time_is_set_back(connection):
    def uptime_at(wall):
        return wall - facts.beat(connection, wall, 10, 5)

    start = uptime_at(1000)
    assert [uptime_at(wall) - start for wall in (1008, 5000, 5003, 2000, 2009)] == pytest.approx(
        [8, 3, 6, 6, 15], abs=1
    )


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_no_query_for_a_move_a_list_or_a_timer_reads_all_stored_games(connection):
    driver, plans = TableDriver(), []
    tables.create(connection, driver.table, driver.history)

    @event.listens_for(connection, "before_cursor_execute")
    def explain(_, cursor, statement, parameters, *__):
        plans.extend(row[3] for row in cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters).fetchall())

    stored_move(connection, driver)
    tables.in_lobby(connection, 100, 20)
    tables.of_player(connection, "ada", 20)
    tables.past_deadline(connection, 0)
    tables.claim_notifications(connection, 0)
    tables.claim_computer_moves(connection, 0, 0)
    assert len(plans) > 10
    assert [
        plan for plan in plans if "TEMP B-TREE" in plan or (plan.startswith("SCAN") and "tables_by_" not in plan)
    ] == []
