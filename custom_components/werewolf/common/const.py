"""Names that several parts share."""

DOMAIN = "werewolf"
AUDIO_PATH = "/api/werewolf/audio"
EVENT = "werewolf_event"
"""The bus event behind the triggers, the logbook and the event entity."""
