"""Reads Home Assistant's address as people type or paste it."""

from yarl import URL


def read(typed: str | None) -> str | None:
    """Return an address's scheme, host and port, or None if the text is not a web address."""
    text = (typed or "").strip()
    try:
        url = URL(text if "://" in text else f"http://{text}")
        origin = str(url.origin())
    except ValueError:
        return None
    plain = url.scheme in ("http", "https") and not url.user and len(text.split()) == 1
    return origin if plain else None
