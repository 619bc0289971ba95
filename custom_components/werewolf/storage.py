"""Files in Home Assistant's storage that are never lost: one that cannot be read is set aside."""

import asyncio
from collections.abc import Callable
from dataclasses import fields
import logging
from pathlib import Path
from typing import TYPE_CHECKING, Any, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN
from .game import codec

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_LOGGER = logging.getLogger(__name__)

VERSION = 1
NAMES = ("game", "history", "room", "pushes", "blueprints")
_SOON = 0.05
_PATIENCE = 2
_LAST_WRITES: HassKey[dict[str, asyncio.Task[None]]] = HassKey(f"{DOMAIN}_last_writes")
"""By file. A write can outlast the unloading of the entry that began it."""


class _Store(Store[dict[str, Any]]):
    def __init__(self, hass: HomeAssistant, name: str) -> None:
        super().__init__(hass, VERSION, f"{DOMAIN}.{name}", private=True, atomic_writes=True)

    def start_write(self, data: dict[str, Any]) -> asyncio.Task[None]:
        task = self.hass.async_create_task(self.async_save(data), self.key)
        self.hass.data.setdefault(_LAST_WRITES, {})[self.key] = task
        return task

    async def finish_write(self) -> None:
        if task := self.hass.data.get(_LAST_WRITES, {}).pop(self.key, None):
            await asyncio.wait([task])

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: dict[str, Any]
    ) -> dict[str, Any]:
        # Left to itself, Store would rewrite a file with a newer minor version as its own.
        raise codec.DamagedError(f"format {old_major_version}.{old_minor_version} is not known")


def fields_of(value: DataclassInstance) -> dict[str, Any]:
    """Home Assistant's JSON encoder writes nested dataclasses by itself, and does it fastest."""
    return {field.name: getattr(value, field.name) for field in fields(value)}


class Saved[T: DataclassInstance]:
    """One dataclass, kept in one file."""

    def __init__(
        self,
        hass: HomeAssistant,
        name: str,
        empty: T,
        encode: Callable[[T], dict[str, Any]] = fields_of,
    ) -> None:
        self.value = empty
        self._encode = encode
        self._hass = hass
        self._store = _Store(hass, name)
        self._timer: asyncio.TimerHandle | None = None

    async def load(self, check: Callable[[T], None] | None = None) -> None:
        """Read the file. `check` runs off the event loop, and raises if the content is unusable."""

        def decode(data: object) -> T:
            value = codec.load(type(self.value), data)
            if check:
                check(value)
            return value

        await self._store.finish_write()
        try:
            if (data := await self._store.async_load()) is not None:
                self.value = await self._hass.async_add_executor_job(decode, data)
        except Exception as error:  # noqa: BLE001
            # Only the kind of error is logged: its text could quote a role or a token.
            await self._set_aside(type(error).__name__)

    async def save(self) -> None:
        """Write the file now. A disk that is full or stuck does not stop the caller."""
        await asyncio.wait([self._write()], timeout=_PATIENCE)

    def save_soon(self) -> None:
        """Write the file within a moment. Unlike Store's delay, more changes do not postpone it."""
        self._timer = self._timer or self._hass.loop.call_later(_SOON, self._write)

    async def flush(self) -> None:
        """Finish a write that `save_soon` has promised."""
        if self._timer:
            await self.save()

    def _write(self) -> asyncio.Task[None]:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        return self._store.start_write(self._encode(self.value))

    async def _set_aside(self, cause: str) -> None:
        path = Path(self._store.path)
        kept = path.with_name(f"{path.name}.unreadable.{dt_util.utcnow():%Y%m%dT%H%M%S%f}")
        try:
            await self._hass.async_add_executor_job(path.rename, kept)
        except OSError:
            kept = path
            self._store.make_read_only()
        _LOGGER.error("%s cannot be read (%s). It is kept as %s", path.name, cause, kept.name)
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            f"unreadable_{path.name}",
            is_fixable=True,
            is_persistent=True,
            severity=ir.IssueSeverity.WARNING,
            translation_key="unreadable_file",
            translation_placeholders={"file": path.name, "kept": kept.name},
        )


async def remove_all(hass: HomeAssistant) -> None:
    """Delete everything that the integration has stored."""
    for name in NAMES:
        store = _Store(hass, name)
        await store.finish_write()
        await store.async_remove()
