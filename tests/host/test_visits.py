import asyncio
from contextlib import AsyncExitStack

from sqlalchemy import event

from zugwerk.host.host import Host
from zugwerk.host.settings import Settings


def test_visits_that_end_at_once_as_at_a_shutdown_are_stored_together(database_url, tmp_path):
    async def test():
        host = Host(Settings(data=tmp_path, database_url=database_url, warm_up=False))
        async with host.running():
            visits, statements = [AsyncExitStack() for _ in range(50)], []
            for visit in visits:
                await visit.enter_async_context(host.presence.visit("table", None))
            assert len(await host.presence.at("table")) == 50
            event.listen(host.database.engine, "before_cursor_execute", lambda *it: statements.append(it[2]))
            await asyncio.gather(*(visit.aclose() for visit in visits))
            assert await host.presence.at("table") == []
        assert sum(statement.startswith("DELETE FROM visits WHERE visits.id") for statement in statements) == 1

    asyncio.run(test())
