"""The server's keys. They are made once and kept in the database, so all nodes have the same."""

import secrets
from dataclasses import dataclass, field

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from zugwerk.host.settings import Settings
from zugwerk.store import facts, migrations
from zugwerk.store.database import Database
from zugwerk.store.engines import alone


@dataclass(frozen=True)
class Keys:
    """Invitations and the operator's key derive from `secret`. A restore gives the database a new `generation`."""

    secret: str = field(repr=False)
    vapid: str = field(repr=False)
    generation: str


def open_database(settings: Settings) -> tuple[Database, Keys]:
    """The database, made or migrated if need be, and its keys. Raises `InputError` if that cannot be done."""
    settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    database = Database(settings.database)
    with alone(database.engine) as connection:
        migrations.upgrade(connection)
        return database, Keys(
            facts.get_or_put(connection, "secret", secrets.token_hex(32)),
            facts.get_or_put(connection, "vapid", new_vapid_key()),
            facts.get_or_put(connection, "generation", secrets.token_hex(8)),
        )


def new_vapid_key() -> str:
    """The key by which push services know this server. Subscriptions are bound to it, so it is made once."""
    key = ec.generate_private_key(ec.SECP256R1())
    form = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return key.private_bytes(*form).decode()
