"""An owner's sound that is replaced under the same name plays as the new file."""

import subprocess

import audioop
import pytest

from devtools.sim.hardware.media_player import RATE, decode

from .test_giving_back import in_a_call

MEDIA_ID = "media-source://media_source/local/own.wav"


@pytest.fixture
def configuration(hass, tmp_path):
    hass.config.media_dirs = {"local": str(tmp_path)}
    return {}


@pytest.fixture
def write_tone(tmp_path):
    def write(pitch):
        command = f"ffmpeg -loglevel error -y -f lavfi -i sine={pitch}:d=3 own.wav".split()
        subprocess.run(command, cwd=tmp_path, check=True)

    return write


def pitch_at(sound, second):
    start = 2 * int(second * RATE)
    return pytest.approx(audioop.cross(sound[start : start + RATE], 2), abs=30)


@pytest.mark.parametrize("moment", ["dusk", "night"])
async def test_a_preview_plays_the_file_as_it_is_now(home, write_tone, moment):
    panel = await home.panel()
    for pitch in (500, 1500):
        write_tone(pitch)
        preview = await panel.client.command(
            "werewolf/sound", do="preview", moment=moment, media_id=MEDIA_ID
        )
        clip = await (await home.http.get(preview["path"])).read()
        assert pitch_at(decode(clip, RATE), 0.5) == pitch


@pytest.mark.parametrize("at_first", ["another sound", "missing", "unplayable"])
async def test_a_line_that_is_already_rendered_gets_the_new_file(
    home, write_tone, tmp_path, at_first
):
    speaker = await home.speaker()
    if at_first == "another sound":
        write_tone(500)
    elif at_first == "unplayable":
        (tmp_path / "own.wav").write_text("not a sound")
    await home.voice(speaker, style="brief", sounds={"night": MEDIA_ID})
    await in_a_call(home)
    await home.do("pause")
    await home.until(eyes_closed=False)
    write_tone(1500)
    await home.do("resume")
    await home.until(call="werewolf", clock=True)
    assert pitch_at(speaker.played[-1].sound, 10) == 1500
