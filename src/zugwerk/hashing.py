"""What is stored in place of a secret."""

import hashlib


def hashed(secret: str) -> str:
    """The secrets are long and random, so a quick hash with no salt will do."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
