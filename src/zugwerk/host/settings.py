"""The server's settings. Each is also an environment variable, `ZUGWERK_` and its name."""

from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from zugwerk.characters.turns import PAUSE_SECONDS
from zugwerk.errors import InputError
from zugwerk.folders import data_folder

DATABASE_FILE = "zugwerk.sqlite3"


class Settings(BaseSettings):
    """docs/hosting.md explains each."""

    model_config = SettingsConfigDict(env_prefix="ZUGWERK_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    data: Path = Field(default_factory=data_folder)
    no_browser: bool = False
    lan: bool = False
    tunnel: bool = False
    public_url: str | None = Field(None, pattern=r"^https?://[^/\s]+(/\S*)?$")
    trusted_proxies: str = "127.0.0.1,::1"
    database_url: str | None = Field(None, repr=False)
    redis_url: str | None = Field(None, repr=False)
    operator_key: str | None = Field(None, min_length=16, repr=False)
    metrics_key: str | None = Field(None, min_length=16, repr=False)
    log_level: Literal["info", "warning", "error"] = "warning"
    log_details: bool = False
    expire_days: int = Field(90, ge=0, le=100_000)
    guests_add_maps: bool = False

    push_contact: str | None = Field(None, pattern=r"^(mailto:\S+@\S+|https://\S+)$")
    push_private_hosts: list[str] = []

    stun_url: str | None = Field(None, pattern=r"^stuns?:[^\s,]+(, ?stuns?:[^\s,]+)*$")
    turn_url: str | None = Field(None, pattern=r"^turns?:[^\s,]+(, ?turns?:[^\s,]+)*$")
    turn_secret: str | None = Field(None, repr=False)
    turn_only: bool = False

    model_url: str | None = Field(None, pattern=r"^https?://[^/\s]+(/\S*)?$")
    model_name: str = "default"
    model_key: str | None = Field(None, repr=False)
    model_seconds: float = Field(120, gt=0)

    workers: int = Field(2, ge=1)
    warm_up: bool = True
    computer_pause: float = Field(PAUSE_SECONDS, ge=0)
    stand_in_after: float = Field(20, ge=0)

    limit_new_players: int = Field(600, ge=1)
    limit_requests: int = Field(6000, ge=1)
    limit_messages: int = Field(30, ge=1)
    limit_tables: int = Field(100, ge=1)
    limit_offers: int = Field(5, ge=1)
    limit_challenges: int = Field(10, ge=1)
    limit_holiday_days: int = Field(30, ge=0, le=365)
    limit_sockets: int = Field(30, ge=1)
    limit_computer_seconds: int = Field(1800, ge=1)
    limit_speech_seconds: int = Field(1800, ge=1)

    @field_validator("data")
    @classmethod
    def _from_home(cls, data: Path) -> Path:
        return data.expanduser()

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.lower()

    @property
    def database(self) -> str:
        """The address of the database."""
        return self.database_url or f"sqlite:///{quote(str(self.data / DATABASE_FILE))}"


def read_settings(**given: Any) -> Settings:
    """The settings from the environment, with those `given` that are not None on top."""
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        raise InputError(f"The setting {name} (ZUGWERK_{name.upper()}) is wrong: {problem['msg']}.") from None
    except ValueError as error:
        raise InputError(f"A ZUGWERK_ variable cannot be read: {error}.") from None
