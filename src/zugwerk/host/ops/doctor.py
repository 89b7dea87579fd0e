"""What a server with given settings could and could not do. It changes nothing, and calls only what they name."""

import asyncio
import os
import secrets
import shutil
import socket
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import httpx

from zugwerk.errors import InputError
from zugwerk.games.kernels import has_cache
from zugwerk.host.cluster import valkey
from zugwerk.host.jobs.remote import JobQueue
from zugwerk.host.settings import Settings
from zugwerk.languages import LANGUAGE_NAMES
from zugwerk.speech.language_model import LanguageModel, ModelError
from zugwerk.speech.models import Models, has_libraries
from zugwerk.store import migrations
from zugwerk.store.engines import is_missing, open_engine, place_of, snapshot

_SECONDS = 5
_LEAST_MEGABYTES = 200
_STUN_BINDING = bytes.fromhex("000100002112a442")


class Finding(NamedTuple):
    """`missing` is what has not been set up, and `broken` what has been and does not work."""

    state: Literal["ok", "missing", "broken"]
    advice: str


def examine(settings: Settings) -> Iterator[tuple[str, Finding]]:
    checks: dict[str, Callable[[Settings], Finding]] = {
        "data": _data,
        "kernel cache": _kernel_cache,
        "database": _database,
        "valkey": _valkey,
        "https": _https,
        "push": _push,
        "relay": _relay,
        "speech models": _speech,
        "language model": _language_model,
    }
    for subject, check in checks.items():
        try:
            yield subject, check(settings)
        except InputError as error:
            yield subject, Finding("broken", str(error))


def _data(settings: Settings) -> Finding:
    nearest = next(folder for folder in (settings.data, *settings.data.absolute().parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        return Finding("broken", f"{nearest} is no folder that can be written to. Choose another with --data.")
    free = shutil.disk_usage(nearest).free // 10**6
    return Finding("ok" if free >= _LEAST_MEGABYTES else "broken", f"{settings.data} has room for {free:,} MB.")


def _kernel_cache(settings: Settings) -> Finding:
    if has_cache():
        return Finding("ok", "The engines are compiled once.")
    return Finding(
        "broken",
        "No folder for compiled code can be written to, so each worker process first compiles for a minute. "
        "Set NUMBA_CACHE_DIR to one.",
    )


def _database(settings: Settings) -> Finding:
    engine = open_engine(settings.database)
    revision = None
    if not is_missing(engine):
        with snapshot(engine) as connection:
            revision = migrations.revision_of(connection)
        engine.dispose()
    is_current = revision == migrations.REVISIONS[-1]
    state = "is up to date" if is_current else f"will be {'migrated' if revision else 'set up'} at the next start"
    return Finding("ok", f"{place_of(engine)} {state}.")


def _valkey(settings: Settings) -> Finding:
    async def has_workers(url: str) -> bool:
        queue = JobQueue(url, "")
        try:
            return await queue.has_workers()
        finally:
            await queue.close()

    if not settings.redis_url:
        return Finding("ok", "One node needs none. For several, or for workers, set ZUGWERK_REDIS_URL.")
    try:
        if asyncio.run(has_workers(settings.redis_url)):
            return Finding("ok", "It answers, and a worker is there.")
    except valkey.FAILURES as error:
        return Finding("broken", f"ZUGWERK_REDIS_URL does not answer: {str(error) or 'it took too long.'}")
    return Finding("ok", "It answers. No `zugwerk worker` runs, so the nodes do their own computing.")


def _https(settings: Settings) -> Finding:
    if settings.tunnel:
        if shutil.which("tailscale"):
            return Finding("ok", "Tailscale Funnel gives the same address at each start.")
        if shutil.which("cloudflared"):
            return Finding("ok", "cloudflared gives a new address at each start, and links and logins end with it.")
        return Finding("broken", "ZUGWERK_TUNNEL needs tailscale or cloudflared on the PATH.")
    if not _has_https(settings):
        return Finding(
            "missing",
            "Other devices get no GPS, camera, push or installation. Start with --tunnel, or put the server behind "
            "a proxy such as Caddy and set ZUGWERK_PUBLIC_URL to its https:// address.",
        )
    try:
        status = httpx.get(f"{str(settings.public_url).rstrip('/')}/api/health", timeout=_SECONDS).status_code
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        return Finding(
            "broken", f"{settings.public_url} cannot be reached: {error}. Check name, proxy and certificate."
        )
    if status != 200:
        return Finding("broken", f"{settings.public_url} answers {status}. Check that the proxy reaches the server.")
    return Finding("ok", f"{settings.public_url} answers, with a valid certificate.")


def _push(settings: Settings) -> Finding:
    if not _has_https(settings):
        return Finding("missing", "Browsers subscribe to notifications only over HTTPS, or on this machine.")
    if not settings.push_contact:
        return Finding("missing", "Set ZUGWERK_PUSH_CONTACT to a mailto: address at which push services can reach you.")
    if "localhost" in settings.push_contact:
        return Finding("broken", "Apple refuses a ZUGWERK_PUSH_CONTACT on localhost.")
    return Finding("ok", f"Push services are given {settings.push_contact}.")


def _relay(settings: Settings) -> Finding:
    if not settings.turn_url:
        return Finding(
            "broken" if settings.turn_only else "missing",
            "Camera and voice fail between many networks. Run coturn; set ZUGWERK_TURN_URL and ZUGWERK_TURN_SECRET.",
        )
    if not settings.turn_secret:
        return Finding("broken", "Set ZUGWERK_TURN_SECRET to coturn's static-auth-secret.")
    for address in map(str.strip, settings.turn_url.split(",")):
        if not _relay_answers(address):
            return Finding("broken", f"{address} does not answer. Check that coturn runs and that its port is open.")
    return Finding("ok", f"{settings.turn_url} answers. Only a call shows whether it has the same secret.")


def _relay_answers(address: str) -> bool:
    """Whether a TURN address answers a STUN binding request, or over TCP takes a connection."""
    try:
        url = urlsplit(address.replace(":", "://", 1))
        place = (url.hostname or "", url.port or (5349 if url.scheme == "turns" else 3478))
        if url.scheme == "turns" or url.query == "transport=tcp":
            socket.create_connection(place, _SECONDS).close()
            return True
        family, kind, _, _, target = socket.getaddrinfo(*place, type=socket.SOCK_DGRAM)[0]
        with socket.socket(family, kind) as probe:
            probe.settimeout(_SECONDS)
            probe.connect(target)
            transaction = secrets.token_bytes(12)
            probe.send(_STUN_BINDING + transaction)
            return probe.recv(2048)[8:20] == transaction
    except (OSError, ValueError):
        return False


def _speech(settings: Settings) -> Finding:
    models = Models(settings.data)
    if not has_libraries():
        return Finding("missing", "For subtitles, install the extra `speech`, then run `zugwerk speech install`.")
    wanted = (models.recognition, *map(models.translation, LANGUAGE_NAMES))
    if absent := [model.name for model in wanted if not models.is_ready(model)]:
        return Finding("missing", f"For subtitles, `zugwerk speech install` fetches {', '.join(absent)}.")
    return Finding("ok", "Recognition and translation are installed.")


def _language_model(settings: Settings) -> Finding:
    if not settings.model_url:
        return Finding("missing", "Characters and reports use their own lines. For freer ones, set ZUGWERK_MODEL_URL.")
    model = LanguageModel(settings.model_url, settings.model_name, settings.model_key)
    # The hardest that is ever asked of it: JSON, in as few tokens as the reading of a chat message gets.
    word = {"word": {"enum": ["hello"]}}
    schema = {"type": "object", "properties": word, "required": ["word"], "additionalProperties": False}
    try:
        asyncio.run(model.fill(schema, 'Answer {"word": "hello"}.', "Hello", seconds=settings.model_seconds, tokens=40))
    except ModelError as error:
        return Finding("broken", error.explanation)
    return Finding("ok", f"{settings.model_name} answers.")


def _has_https(settings: Settings) -> bool:
    return settings.tunnel or (settings.public_url or "").startswith("https:")
