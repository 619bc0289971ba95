"""Piper, as a Wyoming server on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from .house import ENDS_WITH_US, ROOT, House, free_port

VOICE = "en_US-john-medium"
ENGINE = "tts.piper"
_PYTHON = ROOT / ".tools" / "voice" / "bin" / "python"
_VOICES = ROOT / ".tools" / "voices"
_STARTS_WITHIN = 180


@asynccontextmanager
async def piper(house: House) -> AsyncIterator[bool]:
    """Add Piper to a house. Yields False if it is not installed or its voice cannot be had."""
    if not _PYTHON.exists():
        yield False
        return
    _VOICES.mkdir(exist_ok=True)
    port = free_port()
    with (house.folder / "piper.log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            *ENDS_WITH_US,
            *(_PYTHON, "-m", "wyoming_piper", "--voice", VOICE, "--data-dir", _VOICES),
            *("--uri", f"tcp://127.0.0.1:{port}"),
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        works = await _listens(process, port) and (_VOICES / f"{VOICE}.onnx").exists()
        if works:
            await house.add_integration("wyoming", host="127.0.0.1", port=port)
        yield works
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _listens(process: asyncio.subprocess.Process, port: int) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(_STARTS_WITHIN):
            while process.returncode is None:
                with suppress(OSError):
                    _, writer = await asyncio.open_connection("127.0.0.1", port)
                    writer.close()
                    return True
                await asyncio.sleep(0.2)
    return False
