"""Makes and compares the codes that people type, and the tokens that their browsers keep."""

import secrets

JOIN_CODE_LENGTH = 8
TV_CODE_LENGTH = 12
_UNMISTAKABLE = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def new_code(length: int) -> str:
    """Return a random code, without the characters that are easily mistaken for each other."""
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(length))


def new_token() -> str:
    """Return a random secret of 128 bits."""
    return secrets.token_hex(16)


def same_secret(given: str, known: str | None) -> bool:
    """Compare two secrets in constant time. Nothing matches a secret that is None."""
    return known is not None and secrets.compare_digest(
        given.encode(errors="replace"), known.encode()
    )


def same_code(typed: str, known: str | None) -> bool:
    """Compare a typed code in constant time, ignoring letter case, spaces and hyphens."""
    return same_secret("".join(typed.upper().replace("-", " ").split()), known)
