"""Helps actions and entities to report a refusal, and to find out which user is asking."""

from collections.abc import Iterator
from contextlib import contextmanager

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import ServiceValidationError

from ..game.errors import RefusedError
from .const import DOMAIN


@contextmanager
def translated() -> Iterator[None]:
    """Turn a refusal into Home Assistant's translated error."""
    try:
        yield
    except RefusedError as error:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key=error.key,
            translation_placeholders=error.details,
        ) from None


async def who_asks(hass: HomeAssistant, context: Context | None) -> str | None:
    """Return the name of the user who made a request, or None if an automation made it."""
    user = await hass.auth.async_get_user(context.user_id) if context and context.user_id else None
    return user.name if user else None
