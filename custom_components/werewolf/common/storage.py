"""Keeps the integration's files in Home Assistant's storage folder, without ever losing one.

A write that fails is tried again. A file that cannot be read is kept under another name, the owner
is told in a repair, and whatever is sound in it is recovered.

Home Assistant's `Store` does the writing, but not the reading. It would rename a file of invalid
JSON and report it as missing, and it would overwrite an old format before we had checked the data.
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
from homeassistant.helpers.storage import STORAGE_DIR, Store
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.json import json_loads_object

from ..game import codec
from .broken_json import readable_part
from .const import DOMAIN

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_LOGGER = logging.getLogger(__name__)

type Json = dict[str, Any]
type Migration = Callable[[Json], None]

NAMES = ("game", "history", "room", "pushes", "blueprints")
RETRY_AFTER = 30
"""The seconds after which a write that has failed is tried again."""
_SAVE_SOON_SECONDS = 0.05
_LONGEST_WAIT_FOR_A_WRITE = 2
_STORES: HassKey[dict[str, _Store]] = HassKey(f"{DOMAIN}_stores")
"""The stores are kept across a reload, so that data which is not yet written is not lost."""


class _Store(Store[Json]):
    """A `Store` that holds on to data until it has been written."""

    def __init__(self, hass: HomeAssistant, name: str, version: int = 1) -> None:
        super().__init__(hass, version, f"{DOMAIN}.{name}", private=True, atomic_writes=True)

    async def finish_write(self) -> None:
        """Wait for a write that is under way."""
        async with self._write_lock:
            pass

    async def is_written(self) -> bool:
        """Whether the file exists, and no data is waiting to be written to it."""
        await self.finish_write()
        return await self.hass.async_add_executor_job(Path(self.path).exists) and self._data is None

    async def read(self) -> bytes | None:
        """Return the newest content, even if it is not yet on disk, or None if there is no file."""
        await self.finish_write()
        if (unwritten := self._data) is not None:
            data = unwritten["data_func"]() if "data_func" in unwritten else unwritten["data"]
            return json_bytes({"version": self.version, "data": data})
        try:
            return await self.hass.async_add_executor_job(Path(self.path).read_bytes)
        except FileNotFoundError:
            return None

    @override
    async def _async_write_data(self, data: Json) -> None:
        try:
            await super()._async_write_data(data)
        except WriteError:
            # Left to itself, Store logs the error and forgets the data.
            if self._data is None:
                self.async_delay_save(lambda: data["data"], RETRY_AFTER)
            raise


class Saved[T: DataclassInstance]:
    """One dataclass that is kept in one file.

    The first of `migrations` changes data of format 1 into format 2, the second changes format 2
    into format 3, and so on. A migration must allow for fields that a damaged file has lost.
    """

    def __init__(
        self, hass: HomeAssistant, name: str, empty: T, migrations: Sequence[Migration] = ()
    ) -> None:
        self.value = empty
        self._hass = hass
        self._name = name
        self._migrations = migrations
        self._format = 1 + len(migrations)
        stores = hass.data.setdefault(_STORES, {})
        self._store = stores.setdefault(name, _Store(hass, name, self._format))
        self._timer: asyncio.TimerHandle | None = None

    async def load(
        self,
        check: Callable[[T], None] = lambda _value: None,
        salvage: Callable[[Json], Json] | None = None,
    ) -> None:
        """Read the file into `value`. An older format is rewritten once it has passed the check.

        `check` runs off the event loop, and raises if the content is unusable. Such a file is set
        aside unchanged, as is one that is not valid JSON. The fields that can still be read are
        then used if they pass the check. `salvage` may first pick those that it trusts.
        """

        def decode(data: Json) -> T:
            check(value := codec.load(type(self.value), data))
            return value

        def read_whole(content: bytes) -> tuple[T, bool]:
            stored = json_loads_object(content)
            return decode(self._migrated(stored)), stored["version"] != self._format

        def recover(content: bytes) -> T:
            data = self._migrated(readable_part(content))
            return decode(salvage(data) if salvage else data)

        in_a_thread, content = self._hass.async_add_executor_job, None
        try:
            if (content := await self._store.read()) is None:
                return
            self.value, was_migrated = await in_a_thread(read_whole, content)
        except Exception as error:  # noqa: BLE001
            # Only the kind of error is logged: its text could quote a role or a token.
            await self._set_aside(type(error).__name__)
            with suppress(Exception):
                self.value = await in_a_thread(recover, content or b"")
                await self.save()
        else:
            if was_migrated:
                await self.save()

    async def save(self) -> None:
        """Write the file now. A disk that is full or stuck does not stop the caller."""
        await asyncio.wait([self._write()], timeout=_LONGEST_WAIT_FOR_A_WRITE)

    async def save_and_confirm(self) -> bool:
        """Write the file now, and return whether it is on disk."""
        await self._write()
        return await self._store.is_written()

    async def remove(self) -> None:
        """Delete the file."""
        await self._store.finish_write()
        await self._store.async_remove()

    def save_soon(self) -> None:
        """Write the file within a moment. Unlike Store's delay, more changes do not postpone it."""
        self._timer = self._timer or self._hass.loop.call_later(_SAVE_SOON_SECONDS, self._write)

    async def flush(self) -> None:
        """If `save_soon` has a write waiting, make it now."""
        if self._timer:
            await self.save()

    def _migrated(self, stored: Json) -> Json:
        """Take the data out of a file's JSON, and bring it up to the present format."""
        major, minor = stored["version"], stored.get("minor_version", 1)
        if not 1 <= major <= self._format or minor != 1:
            raise codec.DamagedError("the format is not known")
        data: Json = stored["data"]
        for migrate in self._migrations[major - 1 :]:
            migrate(data)
        return data

    def _write(self) -> asyncio.Task[None]:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        # The data is copied, since the write may come much later, in the middle of another change.
        data = json_loads_object(json_bytes(self.value))
        return self._hass.async_create_task(self._store.async_save(data), self._store.key)

    async def _set_aside(self, cause: str) -> None:
        """Rename the file and raise a repair. If it cannot be renamed, never write over it."""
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


async def volume_names(hass: HomeAssistant, name: str) -> list[str]:
    """The names of the files on disk that are called `name`, an underscore and six digits."""
    folder, pattern = Path(hass.config.path(STORAGE_DIR)), f"{DOMAIN}.{name}_{'[0-9]' * 6}"
    paths = await hass.async_add_executor_job(lambda: sorted(folder.glob(pattern)))
    return [path.name.removeprefix(f"{DOMAIN}.") for path in paths]


async def remove_all(hass: HomeAssistant) -> None:
    """Delete everything that the integration has stored."""
    stores = hass.data.pop(_STORES, {})
    for name in (*NAMES, *await volume_names(hass, "history")):
        store = stores.get(name) or _Store(hass, name)
        await store.finish_write()
        await store.async_remove()
