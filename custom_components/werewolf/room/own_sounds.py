"""The owner's ambience and stings, which are files in Home Assistant's media library."""

from homeassistant.components import media_source
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..game.errors import RefusedError
from ..narration.line import Sting
from .mixer import SoundFile

NIGHT = "night"
SLOTS = {
    "dusk": Sting.HOWL,
    NIGHT: None,
    "dawn": Sting.BELL,
    "death": Sting.KNELL,
    "win": Sting.FANFARE,
}


def title(media_id: str) -> str:
    """The name of the file that a media id refers to."""
    return media_id.rpartition("/")[2]


async def file_of(hass: HomeAssistant, media_id: str) -> SoundFile:
    """Find a media id's file on disk. A stream is refused, since it could stall or never end."""
    try:
        path = (await media_source.async_resolve_media(hass, media_id, None)).path
    except HomeAssistantError, ValueError:
        path = None
    if path is None:
        raise RefusedError("sound_not_local", name=title(media_id))
    try:
        stat = await hass.async_add_executor_job(path.stat)
    except OSError:
        raise RefusedError("sound_unplayable", name=title(media_id)) from None
    return SoundFile(path, (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
