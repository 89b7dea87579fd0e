import asyncio
from contextlib import AsyncExitStack

from sqlalchemy import event

from zugwerk.host.node import Node
from zugwerk.host.settings import Settings


def test_visits_that_end_at_once_as_at_a_shutdown_are_stored_together(database_url, tmp_path):
    async def test():
        node = Node(Settings(data=tmp_path, database_url=database_url, warm_up=False))
        async with node.running():
            visits, statements = [AsyncExitStack() for _ in range(50)], []
            for visit in visits:
                await visit.enter_async_context(node.presence.visit("table", None))
            assert len(await node.presence.at("table")) == 50
            event.listen(node.database.engine, "before_cursor_execute", lambda *it: statements.append(it[2]))
            await asyncio.gather(*(visit.aclose() for visit in visits))
            assert await node.presence.at("table") == []
        assert sum(statement.startswith("DELETE FROM visits WHERE visits.id") for statement in statements) == 1

    asyncio.run(test())


def test_a_second_server_on_the_folder_leaves_the_visits_of_the_first(tmp_path):
    async def test():
        first, second = (Node(Settings(data=tmp_path, warm_up=False)) for _ in range(2))
        async with first.running(), first.presence.visit("table", None), second.running():
            assert len(await first.presence.at("table")) == 1

    asyncio.run(test())
