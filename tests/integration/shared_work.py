"""Work that gives the same result in every test is done once in a run, by the real code.

Only results are shared, and each test gets its own copy of any that could be changed.
"""

from contextlib import contextmanager
from hashlib import sha256
import os
import pickle
import threading
from unittest.mock import patch

from haffmpeg.tools import FFVersion
from homeassistant.components import tts

from custom_components.werewolf.room.mixer import Mixer
from custom_components.werewolf.web import assets
from custom_components.werewolf.wording import catalogue
from devtools.sim.hardware import media_player


class Results:
    """A folder of results, by the arguments that gave them. Parallel workers share it."""

    def __init__(self, folder):
        self._folder = folder
        folder.mkdir(exist_ok=True)

    def path_for(self, *arguments):
        digest = sha256()
        for argument in arguments:
            as_bytes = argument if isinstance(argument, bytes) else repr(argument).encode()
            digest.update(sha256(as_bytes).digest())
        return self._folder / digest.hexdigest()

    def keep(self, path, result):
        """Another worker sees either the whole result or none."""
        unfinished = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
        unfinished.write_bytes(pickle.dumps(result))
        unfinished.replace(path)

    def fetch(self, path):
        return pickle.loads(path.read_bytes())  # noqa: S301

    def once(self, function):
        """Wrap a function so that it runs once for the same arguments. A failure is not kept."""

        def remembering(*arguments, **named):
            path = self.path_for(function.__qualname__, *arguments, *named, *named.values())
            if not path.exists():
                self.keep(path, function(*arguments, **named))
            return self.fetch(path)

        return remembering


@contextmanager
def shared_work(folder):
    """Share ffmpeg's sounds and its version, the compressed scripts and the parsed wording."""
    results = Results(folder)
    get_version, convert = FFVersion.get_version, tts._async_convert_audio  # noqa: SLF001
    mix = Mixer("ffmpeg")._run  # noqa: SLF001
    remembered_mix = results.once(mix)

    async def version_once(self):
        if not (path := results.path_for("version")).exists():
            results.keep(path, await get_version(self))
        return results.fetch(path)

    async def convert_once(hass, extension, chunks, **wanted):
        sound = b"".join([chunk async for chunk in chunks])

        async def the_same_chunks():
            yield sound

        if not (path := results.path_for("convert", sound, extension, wanted)).exists():
            converting = convert(hass, extension, the_same_chunks(), **wanted)
            results.keep(path, b"".join([chunk async for chunk in converting]))
        yield results.fetch(path)

    def mix_once(*arguments, data=b""):
        reads_a_file = any(argument.startswith("file:") for argument in arguments)
        return (mix if reads_a_file else remembered_mix)(*arguments, data=data)

    with (
        patch.object(FFVersion, "get_version", version_once),
        patch.object(tts, "_async_convert_audio", convert_once),
        patch.object(Mixer, "_run", staticmethod(mix_once)),
        patch.object(media_player, "decode", results.once(media_player.decode)),
        patch.object(assets, "load", results.once(assets.load)),
        patch.object(catalogue, "load_all", results.once(catalogue.load_all)),
    ):
        yield
