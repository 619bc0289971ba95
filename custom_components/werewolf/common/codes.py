"""Codes that people type, and tokens that they never see."""

import secrets

JOIN_CODE_LENGTH = 8
TV_CODE_LENGTH = 12
_UNMISTAKABLE = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def new_code(length: int) -> str:
    """A code that can be read off a screen and typed."""
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(length))


def new_token() -> str:
    """A secret of 128 bits."""
    return secrets.token_hex(16)


def same_secret(given: str, known: str | None) -> bool:
    """Compare in constant time."""
    return known is not None and secrets.compare_digest(
        given.encode(errors="replace"), known.encode()
    )


def same_code(typed: str, known: str | None) -> bool:
    """Compare in constant time, whatever the letter case and spacing."""
    return same_secret("".join(typed.upper().replace("-", " ").split()), known)
