import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

import zugwerk.server.app  # noqa: F401  Every module that defines SQL tables.
from zugwerk.errors import InputError
from zugwerk.host.keys import open_database
from zugwerk.host.settings import Settings
from zugwerk.store import facts, migrations, players
from zugwerk.store.database import StorageError
from zugwerk.store.engines import alone, open_engine
from zugwerk.store.schema import metadata


def with_database(test, **settings):
    async def run():
        database, _ = open_database(Settings(**settings))
        try:
            return await test(database)
        finally:
            await database.close()

    return asyncio.run(run())


def putting(name):
    return lambda connection: facts.put(connection, name, "1")


def test_the_migrations_make_the_schema_step_by_step(database_url):
    engine = open_engine(database_url)
    for revision in migrations.REVISIONS:
        with alone(engine) as connection:
            migrations.upgrade(connection, revision)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_nodes_that_start_at_once_on_an_empty_database_agree_on_its_keys(database_url):
    async def start_three():
        settings = Settings(database_url=database_url)
        started = await asyncio.gather(*(asyncio.to_thread(open_database, settings) for _ in range(3)))
        await asyncio.gather(*(database.close() for database, _ in started))
        return {keys for _, keys in started}

    assert len(asyncio.run(start_three())) == 1


def test_a_job_that_fails_is_rolled_back_whole_and_takes_no_other_with_it(database_url):
    def put_and_fail(connection):
        facts.put(connection, "bad", "1")
        for _ in range(2):
            players.create(connection, players.Player("twin", "Twin", False, 0), "hash")

    async def test(database):
        write = database.write
        await write(putting("first"))
        jobs = [write(putting("a")), write(put_and_fail), write(putting("b"))]
        outcomes = await asyncio.gather(*jobs, return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [type(None), IntegrityError, type(None)]
        assert [await database.read(facts.get, name) for name in ("a", "bad", "b")] == ["1", None, "1"]

    with_database(test, database_url=database_url)


def test_several_may_put_the_same_fact_at_once(database_url):
    async def test(database):
        await asyncio.gather(*(database.write(facts.put, "fact", str(number)) for number in range(16)))
        return int(await database.read(facts.get, "fact"))

    assert with_database(test, database_url=database_url) in range(16)


def test_sqlite_syncs_every_commit_to_the_disk():
    def pragmas(connection):
        return [connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")]

    assert with_database(lambda database: database.write(pragmas)) == ["wal", 2]


def test_a_node_on_sqlite_notices_when_another_process_writes(tmp_path):
    async def test(database):
        for _ in range(2):
            await database.write(facts.put, "own", "1")
        assert not database.shared
        with closing(sqlite3.connect(tmp_path / "zugwerk.sqlite3")) as other, other:
            other.execute("INSERT INTO facts VALUES ('theirs', '1')")
        await database.write(facts.put, "own", "2")
        assert database.shared

    with_database(test, data=tmp_path)


def test_a_lock_that_another_process_holds_does_not_stop_the_event_loop(tmp_path):
    async def test(database):
        await database.write(putting("first"))
        with closing(sqlite3.connect(tmp_path / "zugwerk.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            waiting = asyncio.create_task(database.write(putting("delayed")))
            await asyncio.sleep(0.1)
            assert not waiting.done()
        await waiting
        assert await database.read(facts.get, "delayed") == "1"

    with_database(test, data=tmp_path)


def test_a_write_is_refused_if_another_process_keeps_the_lock(tmp_path):
    async def test(database):
        await database.write(lambda connection: connection.exec_driver_sql("PRAGMA busy_timeout=50").close())
        with closing(sqlite3.connect(tmp_path / "zugwerk.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StorageError):
                await database.write(putting("refused"))
        await database.write(putting("stored"))
        assert [await database.read(facts.get, name) for name in ("refused", "stored")] == [None, "1"]

    with_database(test, data=tmp_path)


def test_nothing_is_acknowledged_while_the_sqlite_file_is_gone(tmp_path):
    async def test(database):
        await database.write(facts.put, "move", "1")
        (tmp_path / "zugwerk.sqlite3").rename(tmp_path / "elsewhere")
        with pytest.raises(StorageError):
            await database.write(facts.put, "move", "2")
        (tmp_path / "elsewhere").rename(tmp_path / "zugwerk.sqlite3")
        assert await database.read(facts.get, "move") == "1"

    with_database(test, data=tmp_path)


def test_a_data_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "Jörg's 100%25 #1 data"
    with_database(lambda database: database.write(facts.put, "a", "1"), data=folder)
    assert (folder / "zugwerk.sqlite3").is_file()


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg", "postgresql+asyncpg"])
def test_postgresql_is_understood_under_its_usual_names(postgres, scheme):
    engine = open_engine(postgres.url("postgres").replace("postgresql", scheme, 1))
    with engine.connect() as connection:
        assert connection.scalar(text("SHOW synchronous_commit")) == "on"
    engine.dispose()


def test_a_database_that_cannot_be_used_is_named_without_its_password(postgres, tmp_path):
    (tmp_path / "text").write_text("This is no database. " * 20)
    absent = postgres.url("absent").replace("zugwerk@", "zugwerk:hunter2@")
    for url in (absent, f"sqlite:///{tmp_path}/text", "sqlite://", "mysql://a:hunter2@b/c", "hunter2"):
        with pytest.raises(InputError) as refusal:
            open_database(Settings(database_url=url))
        assert "hunter2" not in str(refusal.value)


def test_a_database_from_a_later_release_is_refused(tmp_path):
    later = text("UPDATE alembic_version SET version_num = '9999'")
    with_database(lambda database: database.write(lambda connection: connection.execute(later)), data=tmp_path)
    with pytest.raises(InputError, match="a newer Zugwerk"):
        open_database(Settings(data=tmp_path))
