"""Files in Home Assistant's storage that are never lost.

A write that fails is tried again, and a file that cannot be read is set aside.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
import logging
from pathlib import Path
from typing import TYPE_CHECKING, Any, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.json import json_loads_object

from ..game import codec
from .const import DOMAIN

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_LOGGER = logging.getLogger(__name__)

type Json = dict[str, Any]
type Migration = Callable[[Json], None]

NAMES = ("game", "history", "room", "pushes", "blueprints")
RETRY_AFTER = 30
_SOON = 0.05
_PATIENCE = 2
_STORES: HassKey[dict[str, _Store]] = HassKey(f"{DOMAIN}_stores")
"""They outlast a reload, and with them whatever they have not been able to write yet."""


class _Store(Store[Json]):
    def __init__(self, hass: HomeAssistant, name: str, migrations: Sequence[Migration]) -> None:
        version = 1 + len(migrations)
        super().__init__(hass, version, f"{DOMAIN}.{name}", private=True, atomic_writes=True)
        self._migrations = migrations

    async def finish_write(self) -> None:
        async with self._write_lock:
            pass

    @override
    async def _async_write_data(self, data: Json) -> None:
        try:
            await super()._async_write_data(data)
        except WriteError:
            # Left to itself, Store logs the error and forgets the data.
            if self._data is None:
                self.async_delay_save(lambda: data["data"], RETRY_AFTER)
            raise

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: Json
    ) -> Json:
        # Left to itself, Store would rewrite a file with a newer minor version as its own.
        if old_major_version < 1 or old_minor_version != 1:
            raise codec.DamagedError(f"format {old_major_version}.{old_minor_version} is not known")
        for migrate in self._migrations[old_major_version - 1 :]:
            migrate(old_data)
        return old_data


class Saved[T: DataclassInstance]:
    """One dataclass, kept in one file. Each of `migrations` makes a format into the next."""

    def __init__(
        self, hass: HomeAssistant, name: str, empty: T, migrations: Sequence[Migration] = ()
    ) -> None:
        self.value = empty
        self._hass = hass
        self._name = name
        stores = hass.data.setdefault(_STORES, {})
        self._store = stores.setdefault(name, _Store(hass, name, migrations))
        self._timer: asyncio.TimerHandle | None = None

    async def load(
        self,
        check: Callable[[T], None] = lambda _value: None,
        salvage: Callable[[Json], Json] | None = None,
    ) -> None:
        """Read the file. `check` runs off the event loop, and raises if the content is unusable.

        Such a file is set aside. `salvage` then picks the part of it that may still be sound.
        """

        def decode(data: Json) -> T:
            check(value := codec.load(type(self.value), data))
            return value

        await self._store.finish_write()
        data = None
        try:
            if (data := await self._store.async_load()) is not None:
                self.value = await self._hass.async_add_executor_job(decode, data)
        except Exception as error:  # noqa: BLE001
            # Only the kind of error is logged: its text could quote a role or a token.
            await self._set_aside(type(error).__name__)
            if data and salvage:
                with suppress(Exception):
                    self.value = await self._hass.async_add_executor_job(decode, salvage(data))
                    await self.save()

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
        # A copy, since the write may come much later, in the middle of another change.
        data = json_loads_object(json_bytes(self.value))
        return self._hass.async_create_task(self._store.async_save(data), self._store.key)

    async def _set_aside(self, cause: str) -> None:
        path = Path(self._store.path)
        kept = path.with_name(f"{path.name}.unreadable.{dt_util.utcnow():%Y%m%dT%H%M%S%f}")
        try:
            await self._hass.async_add_executor_job(path.rename, kept)
        except OSError:
            kept = path
            self._store.make_read_only()
            del self._hass.data[_STORES][self._name]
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
    stores = hass.data.pop(_STORES, {})
    for name in NAMES:
        store = stores.get(name) or _Store(hass, name, ())
        await store.finish_write()
        await store.async_remove()
