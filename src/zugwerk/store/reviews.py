"""Reviews and the reports on them, each made once by whichever node claims it."""

from sqlalchemy import Connection, delete, insert, select, update

from zugwerk.review.work import Work
from zugwerk.store.schema import reviews, tables

# Work that has not been renewed for this long has died with its node.
_ABANDONED_SECONDS = 15


def of_table(connection: Connection, table_id: str, now: float) -> dict[str, Work]:
    """By part: all that is done, has failed, or is still being worked on."""
    return {
        row.part: Work(row.progress, row.failure, row.body)
        for row in connection.execute(select(reviews).where(reviews.c.table_id == table_id))
        if row.body or row.failure or row.renewed_at > now - _ABANDONED_SECONDS
    }


def claim(connection: Connection, table_id: str, part: str, now: float) -> bool:
    """Take a part on, unless it is done or under way."""
    if not connection.scalar(select(tables.c.id).where(tables.c.id == table_id).with_for_update()):
        return False
    if (work := of_table(connection, table_id, now).get(part)) and not work.failure:
        return False
    connection.execute(delete(reviews).where(reviews.c.table_id == table_id, reviews.c.part == part))
    connection.execute(insert(reviews).values(table_id=table_id, part=part, progress=0, renewed_at=now))
    return True


def renew(connection: Connection, table_id: str, part: str, work: Work, now: float) -> None:
    unfinished = (reviews.c.table_id == table_id, reviews.c.part == part, reviews.c.body.is_(None))
    values = {"progress": work.progress, "failure": work.failure, "body": work.body, "renewed_at": now}
    connection.execute(update(reviews).where(*unfinished).values(values))
