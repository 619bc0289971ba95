"""The players' portraits: an animal from game-icons.net, or their own picture in Home Assistant."""

from collections.abc import Collection
from zlib import crc32

from homeassistant.core import HomeAssistant

from ..game.errors import RefusedError

OWN_PICTURE = "person"
PORTRAITS = (
    *("barn-owl", "cat", "rabbit-head", "hedgehog", "squirrel", "duck", "goose", "pig"),
    *("penguin", "bull", "donkey", "deer", "boar", "badger", "mouse", "bat"),
    *("butterfly", "seagull", "sparrow", "hummingbird"),
    *("dolphin", "flamingo", "sitting-dog", "turtle"),
)
_UPLOADED = ("/api/image/serve/", "/local/")
"""A guest's browser can load these without a login, and asks no other server for them."""


def default(name: str, taken: Collection[str | None] = ()) -> str:
    """Pick an animal for a name. It is the same every evening, unless somebody else has it."""
    first = crc32(name.casefold().encode()) % len(PORTRAITS)
    in_order = PORTRAITS[first:] + PORTRAITS[:first]
    return next((portrait for portrait in in_order if portrait not in taken), in_order[0])


def picture_of(hass: HomeAssistant, user_id: str | None) -> str:
    """Return the path of a user's picture. Raise `RefusedError` if guests could not load one."""
    for person in hass.states.async_all("person"):
        picture = str(person.attributes.get("entity_picture"))
        if (
            user_id
            and person.attributes.get("user_id") == user_id
            and picture.startswith(_UPLOADED)
        ):
            return picture
    raise RefusedError("no_picture")
