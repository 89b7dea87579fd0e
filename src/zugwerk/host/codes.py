"""Ids and secret codes."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from functools import lru_cache

from zugwerk.hashing import hashed


def new_id() -> str:
    """An id that nobody can guess, and that is safe in an address."""
    return secrets.token_hex(10)


@lru_cache(maxsize=10_000)
def derived_code(secret: str, *purpose: object) -> str:
    """A code that only the holder of `secret` can work out, so that it need not be stored."""
    digest = hmac.digest(secret.encode(), "/".join(map(str, purpose)).encode(), "sha256")
    return urlsafe_b64encode(digest[:18]).decode()


def same_code(given: str, expected: str) -> bool:
    return hmac.compare_digest(hashed(given), hashed(expected))
