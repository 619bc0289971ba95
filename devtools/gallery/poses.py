"""What a phone shows only after a tap: the open card, a confirmation, a sheet."""

from dataclasses import dataclass

from .easel import Easel
from .recording import Recording


@dataclass(frozen=True, slots=True)
class Pose:
    """A scene, the controls that are tapped in it, and what is then brought into view.

    They are selectors and not labels, so that they hold in every language.
    """

    scene: str
    taps: tuple[str, ...]
    shows: str
    roles: tuple[str, ...] = ()


POSES = {
    "card": Pose("deal", (".face-down",), ".own-card", ("werewolf",)),
    "poison": Pose("witch", ("button.seat",), ".confirm"),
    "wave_pick": Pose("last_wave", ("button.seat >> nth=-1",), ".wave-answer"),
    "wave_shared": Pose("wave", (), ".people", ("seer", "werewolf")),
    "accuse": Pose("floor", ("button.seat",), ".confirm"),
    "suspects": Pose("ghost", (".ghost button >> nth=1",), ".ghost"),
    "guide": Pose("discussion", (".bar-row button",), ".sheet-head"),
    "notes": Pose("second_day", ("summary >> nth=-1",), ".note-row"),
    "shared": Pose("vote", (), ".people", ("seer", "werewolf")),
    "story": Pose("over", (), ".story"),
    "records": Pose("podium", (".records summary",), ".records"),
    "record": Pose("podium", (".records:not([open]) summary, .profile",), ".profile"),
    "seen": Pose("claims", (".pin-card",), ".own-card"),
    "pin": Pose("claims", (".pin-claim",), ".pinning"),
    "picture": Pose("over", (".foot .main",), ".keepsake .verbs"),
}


async def strike(easel: Easel, recording: Recording, pose: Pose) -> None:
    """Bring a phone into a pose."""
    # The lobby closes whatever the last pose has left open.
    await easel.page.keyboard.press("Escape")
    await easel.show(recording.phone("lobby"))
    await easel.show(recording.phone(pose.scene, *pose.roles))
    for control in pose.taps:
        await easel.page.locator(control).first.dispatch_event("click")
    await easel.page.locator(pose.shows).first.evaluate("part => part.scrollIntoView()")
