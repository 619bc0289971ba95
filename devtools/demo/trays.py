"""A page that shows the simulated phones' notifications, and lets a person tap them."""

from html import escape
from pathlib import Path

from aiohttp import web

from devtools.sim.phone import Notification, Phone
from devtools.sim.relay import Relay

_PAGE = Path(__file__).with_suffix(".html").read_text()


def serve(relay: Relay) -> None:
    """Add the page to a relay that has not started yet."""

    async def show(_request: web.Request) -> web.Response:
        phones = "".join(_phone(phone) for phone in relay.phones.values())
        return web.Response(text=_PAGE.replace("PHONES", phones), content_type="text/html")

    async def tap(request: web.Request) -> web.Response:
        form = {name: str(value) for name, value in (await request.post()).items()}
        phone = relay.phones.get(form.get("phone", ""))
        shown = phone.tray.get(form.get("tag", "")) if phone else None
        if phone and shown and form.get("title") in shown.titles:
            await phone.tap(shown, form["title"], form.get("typed") or None)
        return web.Response(status=204)

    relay.app.router.add_get("/", show)
    relay.app.router.add_post("/", tap)


def _phone(phone: Phone) -> str:
    tray = "".join(_notification(phone, shown) for shown in phone.tray.values())
    return f"<section><b>{escape(phone.name)}</b>{tray}</section>"


def _notification(phone: Phone, shown: Notification) -> str:
    forms = [_form(phone, shown, each) for each in shown.buttons if each["action"] != "URI"]
    return (
        f"<article><b>{escape(shown.title)}</b>\n{escape(shown.text)}\n{''.join(forms)}</article>"
    )


def _form(phone: Phone, shown: Notification, button: dict[str, str]) -> str:
    """Each button has a form of its own, so that Enter in a reply presses the reply's."""
    title = escape(button["title"])
    reply = '<input name="typed" size="8" aria-label="Reply">' if "behavior" in button else ""
    return (
        '<form method="post" target="nowhere">'
        f'<input type="hidden" name="phone" value="{phone.push_token}">'
        f'<input type="hidden" name="tag" value="{escape(shown.tag)}">'
        f'{reply}<button name="title" value="{title}">{title}</button></form>'
    )
