"""Reads from a media player's state what it is playing."""

from homeassistant.const import STATE_PLAYING
from homeassistant.core import State

from ..common.const import AUDIO_PATH


def content_id(state: State) -> str:
    """The id of the media that the player has loaded, or an empty string."""
    return str(state.attributes.get("media_content_id") or "")


def has_game_clip(state: State) -> bool:
    """Whether the player has one of the narrator's clips loaded."""
    return AUDIO_PATH in content_id(state)


def is_playing_music(state: State) -> bool:
    """Whether the player is playing anything other than the narrator's clips."""
    return state.state == STATE_PLAYING and not has_game_clip(state)


def stream_url(state: State) -> str | None:
    """The web address of what the player has loaded, if it has one."""
    return content_id(state) if content_id(state).startswith(("http://", "https://")) else None
