"""A notification, and how each app has to be asked to show it silently and in private."""

from dataclasses import dataclass
import html
from typing import Any, NamedTuple

TAG = "werewolf"
"""Every secret goes out under this one tag, so that each push overwrites the last."""
PUBLIC_TAG = "werewolf-table"

_ANDROID_CHANNEL = "Werewolf"
_PREVIEW_LINES = 4


class Button(NamedTuple):
    """A button. With `send` it takes a typed reply; with no `action` it opens the link."""

    title: str
    action: str | None = None
    send: str | None = None


@dataclass(frozen=True, slots=True)
class Push:
    """A notification. With a `cover`, that is all that a glance at a locked phone shows."""

    title: str
    lines: tuple[str, ...]
    link: str
    cover: str | None = None
    buttons: tuple[Button, ...] = ()
    tag: str = TAG


def payload(push: Push, *, apple: bool) -> dict[str, Any]:
    """The arguments for `mobile_app`."""
    return _for_apple(push) if apple else _for_android(push)


def clearing(tag: str) -> dict[str, Any]:
    """The arguments that take a notification away. On an iPhone this often fails."""
    return {"message": "clear_notification", "data": {"tag": tag}}


def _for_apple(push: Push) -> dict[str, Any]:
    # iOS has no setting that hides a message, so the cover is as long as the preview.
    cover = (push.cover, *["·"] * (_PREVIEW_LINES - 1)) if push.cover else ()
    data: dict[str, Any] = {
        "tag": push.tag,
        "push": {"sound": "none", "interruption-level": "passive"},
        "presentation_options": ["list"],
        # A plain string would be opened by every button, too.
        "url": {"_": push.link},
    }
    if push.buttons:
        data["actions"] = [_button(button, push.link) for button in push.buttons]
    return {"title": push.title, "message": "\n".join((*cover, *push.lines)), "data": data}


def _for_android(push: Push) -> dict[str, Any]:
    lines = (push.cover, *push.lines) if push.cover else push.lines
    data: dict[str, Any] = {
        "tag": push.tag,
        # A channel keeps the settings of its first message, so every message has the same.
        "channel": _ANDROID_CHANNEL,
        "importance": "low",
        "priority": "high",
        "visibility": "secret",
        "sticky": "true",
        "clickAction": push.link,
    }
    if push.buttons:
        data["actions"] = [_button(button, push.link) for button in push.buttons]
    message = "\n".join(_as_html(line) for line in lines)
    return {"title": _as_html(push.title), "message": message, "data": data}


def _as_html(text: str) -> str:
    # The app also turns a backslash and an n into a line break.
    return html.escape(text, quote=False).replace("\\", "&#92;")


def _button(button: Button, link: str) -> dict[str, str]:
    if button.action is None:
        return {"action": "URI", "title": button.title, "uri": link}
    fields = {"action": button.action, "title": button.title}
    if button.send:
        fields |= {"behavior": "textInput", "textInputButtonTitle": button.send}
    return fields
