"""Installs the blueprints that come with the integration, since HACS installs none.

A blueprint that the owner has edited is never overwritten, and one that they have deleted stays
deleted.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
import logging
from pathlib import Path

from homeassistant.components.blueprint.errors import BlueprintException
from homeassistant.core import HomeAssistant

from ..common.const import DOMAIN
from ..common.storage import Saved

_LOGGER = logging.getLogger(__name__)

SOURCE = Path(__file__).parents[1] / "blueprints"


@dataclass(slots=True)
class Offered:
    """The digest of each blueprint as it was installed, by its path under `SOURCE`."""

    digests: dict[str, str] = field(default_factory=dict)


async def offer(hass: HomeAssistant) -> None:
    """Install the blueprints that are new, and update those that are untouched."""
    saved = Saved(hass, "blueprints", Offered())
    await saved.load()
    # Home Assistant adds its own examples only while there is no blueprint folder.
    for domain_blueprints in hass.data.get("blueprint", {}).values():
        if domain_blueprints.domain in ("automation", "script"):
            await domain_blueprints.async_populate()
    try:
        digests = await hass.async_add_executor_job(_install, hass, saved.value.digests)
    except OSError as error:
        _LOGGER.warning("Cannot install the blueprints: %s", error)
        return
    if digests != saved.value.digests:
        saved.value.digests = digests
        await saved.save()
        for domain_blueprints in hass.data.get("blueprint", {}).values():
            await domain_blueprints.async_reset_cache()


async def withdraw(hass: HomeAssistant) -> None:
    """Remove the blueprints that are neither edited nor in use."""
    saved = Saved(hass, "blueprints", Offered())
    await saved.load()
    for name, digest in saved.value.digests.items():
        domain, _, file = name.partition("/")
        domain_blueprints = hass.data.get("blueprint", {}).get(domain)
        if (
            domain_blueprints
            and await hass.async_add_executor_job(_digest, _target(hass, name)) == digest
        ):
            with suppress(BlueprintException):
                await domain_blueprints.async_remove_blueprint(f"{DOMAIN}/{file}")


def _install(hass: HomeAssistant, installed: dict[str, str]) -> dict[str, str]:
    digests = dict(installed)
    for source in SOURCE.glob("*/*.yaml"):
        name = source.relative_to(SOURCE).as_posix()
        target, new = _target(hass, name), _digest(source)
        if new and _digest(target) == installed.get(name) != new:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
            digests[name] = new
    return digests


def _target(hass: HomeAssistant, name: str) -> Path:
    domain, _, file = name.partition("/")
    return Path(hass.config.path("blueprints", domain, DOMAIN, file))


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else None
