"""The night's ambience and the stings, as ffmpeg filter graphs. Nothing here is a recording."""

from ..game.rulesets import RULESETS
from ..narration.line import Sting

RATE = 24_000
BED_SECONDS = 30


def _tone(expression: str, seconds: float) -> str:
    return f"aevalsrc='{expression}':s={RATE}:d={seconds}"


def _bell(pitch: float, decay: float, start: float = 0) -> str:
    """The expression for a struck bell, whose higher partials fade sooner."""
    age = f"max(t-{start},0)"
    partials = ((0.5, 0.5), (1, 1), (1.19, 0.6), (1.5, 0.3), (2, 0.5), (2.66, 0.2))
    return "+".join(
        f"{level}*sin(2*PI*{pitch * ratio:.1f}*{age})*exp(-{decay * (0.5 + ratio / 2):.2f}*{age})"
        for ratio, level in partials
    )


def _howl(level: float, seconds: float) -> str:
    """A voice that rises, holds with a waver and falls. `phase` is the integral of its pitch."""
    phase = f"2*PI*(330*t-{150 * seconds / 3.1416:.1f}*cos(PI*t/{seconds}))+0.9*sin(2*PI*5*t)"
    voice = f"(sin({phase})+0.3*sin(2*({phase}))+0.1*sin(3*({phase})))"
    return _tone(f"{level}*pow(sin(PI*t/{seconds}),2)*{voice}", seconds)


def _cricket(pitch: int, chirps: float, level: float) -> str:
    pulses = f"pow(sin(PI*28*t),2)*lt(mod(t*{chirps},1),{chirps * 3 / 28:.3f})"
    return _tone(f"{level}*sin(2*PI*{pitch}*t)*{pulses}", BED_SECONDS)


_ECHO = "aecho=0.9:0.8:170|310:0.3|0.2"

# The broad hiss of leaves matters most: it covers the frequencies of a tap or a sleeve.
_WIND = (
    f"anoisesrc=c=brown:r={RATE}:d={BED_SECONDS}:a=0.26:seed=1,highpass=90,lowpass=700,"
    "tremolo=f=0.1:d=0.45[wind];"
    f"anoisesrc=c=pink:r={RATE}:d={BED_SECONDS}:a=0.09:seed=2,highpass=500,"
    "tremolo=f=0.2:d=0.3[leaves];"
    f"{_cricket(4300, 2, 0.016)}[near];{_cricket(4900, 1.4, 0.009)}[far];"
)
_FOREST = (
    f"{_WIND}{_howl(0.02, 3.5)},lowpass=900,{_ECHO},adelay=17000[howl];"
    "[wind][leaves][near][far][howl]amix=inputs=5:duration=first:normalize=0"
)
_TOWN = f"{_WIND}[wind][leaves][near][far]amix=inputs=4:duration=first:normalize=0"
BEDS = {each.id: _FOREST if each.has_werewolves else _TOWN for each in RULESETS.values()}
"""Each ruleset's night ambience."""


def _struck(expression: str, level: float, seconds: float) -> str:
    return f"{_tone(f'{level}*({expression})', seconds)},afade=out:st={seconds - 0.5}:d=0.5"


STINGS = {
    Sting.HOWL: f"{_howl(0.14, 2)},lowpass=1500,{_ECHO}",
    Sting.BELL: _struck(f"{_bell(660, 2.2)}+{_bell(660, 2.2, 0.5)}", 0.08, 2.2),
    Sting.KNELL: _struck(_bell(196, 1.8), 0.13, 2.2),
    Sting.FANFARE: _struck(
        "+".join(_bell(pitch, 2.6, n * 0.18) for n, pitch in enumerate((392, 494, 587, 784))),
        0.055,
        2.4,
    ),
}
