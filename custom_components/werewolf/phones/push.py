"""A notification, and how each app has to be asked to show it."""

from dataclasses import dataclass
import html
from typing import Any, NamedTuple

TAG = "werewolf"
"""Every secret goes out under this one tag, so that each push overwrites the last."""
PUBLIC_TAG = "werewolf-table"
ANDROID_REPOSTS_WITHIN = 1.0
"""The seconds within which Android's app posts a notification again after a typed reply.

That would overwrite an answer that was pushed sooner.
"""

# A channel keeps the settings of its first message, so each channel always has the same.
_ANDROID_QUIET = {"channel": "Werewolf", "importance": "low", "visibility": "secret"}
_ANDROID_LOUD = {"channel": "Werewolf alerts", "importance": "high", "visibility": "public"}
_APPLE_QUIET = {
    "push": {"sound": "none", "interruption-level": "passive"},
    "presentation_options": ["list"],
}
_APPLE_LOUD = {"push": {"sound": "default", "interruption-level": "active"}}
_PREVIEW_LINES = 4
_LOUD_FOR = 20
"""The seconds for which a loud push waits for an offline phone. Later it could be night."""


class PushButton(NamedTuple):
    """A button on a notification.

    With `send`, which labels the send button, it takes a typed reply. With no `action` it opens the
    link.
    """

    title: str
    action: str | None = None
    send: str | None = None


@dataclass(frozen=True, slots=True)
class Push:
    """A notification. A glance may show its `lines`, but never its `secrets`.

    Only Android can show a `subject` in place of the first line, count down, or expire a push.
    """

    title: str
    lines: tuple[str, ...]
    link: str
    secrets: tuple[str, ...] = ()
    buttons: tuple[PushButton, ...] = ()
    tag: str = TAG
    subject: str | None = None
    loud: bool = False
    seconds_left: int | None = None
    expires_in: int | None = None
    """The seconds after which the outbox clears it, unless a later push has replaced it.

    The app's own `timeout` is never used, because it also removes a later push under the same tag.
    """


def payload(push: Push, *, apple: bool) -> dict[str, Any]:
    """Return the arguments with which `mobile_app` sends a push to an iPhone or to Android."""
    return _for_apple(push) if apple else _for_android(push)


def clearing(tag: str) -> dict[str, Any]:
    """The arguments that take a notification off an Android phone. On an iPhone it often fails."""
    # With a lower priority it could be held back, and then remove a newer push.
    return {"message": "clear_notification", "data": {"tag": tag, "priority": "high"}}


def _for_apple(push: Push) -> dict[str, Any]:
    # iOS has no setting that hides a message, so the secrets start below its preview.
    padding = ["·"] * (_PREVIEW_LINES - len(push.lines)) if push.secrets else []
    data: dict[str, Any] = {
        "tag": push.tag,
        **(_APPLE_LOUD if push.loud else _APPLE_QUIET),
        # A plain string would be opened by every button, too.
        "url": {"_": push.link},
    }
    if push.buttons:
        data["actions"] = [_button(button, push.link) for button in push.buttons]
    message = "\n".join((*push.lines, *padding, *push.secrets))
    return {"title": push.title, "message": message, "data": data}


def _for_android(push: Push) -> dict[str, Any]:
    data: dict[str, Any] = {
        "tag": push.tag,
        **(_ANDROID_LOUD if push.loud else _ANDROID_QUIET),
        "priority": "high",
        "sticky": "true",
        "clickAction": push.link,
        # Without a subject, a collapsed notification shows as much of the message as fits.
        "subject": _as_html(push.subject or push.lines[0]),
    }
    if push.loud:
        data["ttl"] = _LOUD_FOR * 1000
    if push.seconds_left:
        data |= {"chronometer": "true", "when": str(push.seconds_left), "when_relative": "true"}
    if push.buttons:
        data["actions"] = [_button(button, push.link) for button in push.buttons]
    message = "\n".join(_as_html(line) for line in (*push.lines, *push.secrets))
    return {"title": _as_html(push.title), "message": message, "data": data}


def _as_html(text: str) -> str:
    # The app also turns a backslash and an n into a line break.
    return html.escape(text, quote=False).replace("\\", "&#92;")


def _button(button: PushButton, link: str) -> dict[str, str]:
    if button.action is None:
        return {"action": "URI", "title": button.title, "uri": link}
    fields = {"action": button.action, "title": button.title}
    if button.send:
        fields |= {"behavior": "textInput", "textInputButtonTitle": button.send}
    return fields
