"""Where players' browsers receive Web Push."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, insert, select

from zugwerk.store.schema import subscriptions

DEVICES_A_PLAYER = 10


@dataclass(frozen=True)
class Subscription:
    endpoint: str
    player_id: str
    p256dh: str
    auth: str
    language: str
    created_at: float


def put(connection: Connection, subscription: Subscription) -> None:
    """Keep a subscription, in place of the player's oldest if they have too many."""
    others = of_players(connection, [subscription.player_id])[DEVICES_A_PLAYER - 1 :]
    replaced = [subscription.endpoint, *(other.endpoint for other in others)]
    connection.execute(delete(subscriptions).where(subscriptions.c.endpoint.in_(replaced)))
    connection.execute(insert(subscriptions).values(asdict(subscription)))


def remove(connection: Connection, player_id: str, endpoint: str) -> None:
    own = subscriptions.c.player_id == player_id
    connection.execute(delete(subscriptions).where(own, subscriptions.c.endpoint == endpoint))


def of_players(connection: Connection, player_ids: Collection[str]) -> list[Subscription]:
    """Newest first."""
    query = select(subscriptions).where(subscriptions.c.player_id.in_(player_ids))
    return [Subscription(*row) for row in connection.execute(query.order_by(subscriptions.c.created_at.desc()))]
