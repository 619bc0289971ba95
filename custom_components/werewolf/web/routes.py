"""The HTTP routes. None needs a login, and each looks the table up anew on every request."""

import gzip
import re
import secrets

from aiohttp import hdrs, web
from homeassistant.core import HomeAssistant
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView
from homeassistant.helpers.json import json_bytes

from ..common.const import AUDIO_PATH
from ..wording.catalogue import Words
from . import qr
from .assets import STATIC, Asset
from .guest_socket import SOCKET_PATH
from .links import PAGES
from .web import WEB, Web

_HOST = re.compile(r"[\w.\-\[\]:]+", re.ASCII)
_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="#0b0d17">
<title>{title}</title>
<link rel="icon" href="data:,">
<style nonce="{nonce}">html,body{{margin:0;height:100%;background:#0b0d17}}</style>
<script nonce="{nonce}">litNonce="{nonce}"</script>
<script nonce="{nonce}" src="{script}" defer></script>
</head>
<body><{element}></{element}></body>
</html>
"""


def register(hass: HomeAssistant, assets: dict[str, Asset], words: dict[str, Words]) -> None:
    """Add the routes. Home Assistant cannot remove one, so this is done once."""
    for view in (
        _Socket(),
        _Static(assets),
        _Words(words),
        _Qr(),
        _Code(),
        _Audio(),
        _Page("tv", [f"{PAGES}/tv", f"{PAGES}/tv/{{code}}"], assets),
        _Page("player", [PAGES, f"{PAGES}/", f"{PAGES}/{{code}}"], assets),
    ):
        hass.http.register_view(view)


def screen_words(
    words: dict[str, Words], language: str, *, host: bool, gentle: bool = False
) -> dict[str, object]:
    """The wording that a screen fetches. The host's panel gets one catalogue more."""
    parts = ("terms", "screen", "secret", *(["host"] if host else []))
    return {
        "entries": (words[language].gently() if gentle else words[language]).catalogues(*parts),
        "languages": {tag: each.text("terms.language") for tag, each in words.items()},
    }


def page(kind: str, script: str, words: Words, host: str) -> tuple[str, dict[str, str]]:
    """The HTML and the headers of the `player` or the `tv` page, as it is served from `host`."""
    nonce = secrets.token_urlsafe(16)
    # Before 15.4, Safari does not count a WebSocket as 'self'.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    policy = (
        "default-src 'none'",
        f"script-src 'nonce-{nonce}'",
        f"style-src 'nonce-{nonce}'",
        f"connect-src 'self'{sockets}",
        "img-src 'self' data:",
        "media-src 'self' data:",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'self'",
    )
    text = _PAGE.format(
        language=words.language,
        title=words.text("terms.game"),
        nonce=nonce,
        script=script,
        element=f"werewolf-{kind}-page",
    )
    return text, {"Content-Security-Policy": "; ".join(policy), "Cache-Control": "no-store"}


def _web(request: web.Request) -> Web:
    if (running := request.app[KEY_HASS].data.get(WEB)) is None:
        raise web.HTTPServiceUnavailable(text="Werewolf is not set up in this Home Assistant.")
    return running


def _check_code(running: Web, code: str) -> bool:
    """Whether a code opens a seat. A miss counts as a guess, as it does on the socket."""
    guesses = running.frames.guesses
    if guesses.empty:
        raise web.HTTPTooManyRequests
    if not (right := running.frames.opens_a_seat(code)):
        guesses.take()
    return right


def _compressed(request: web.Request, gzipped: bytes, kind: str, cache: str) -> web.Response:
    headers = {"Cache-Control": cache, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        headers["Content-Encoding"] = "gzip"
    body = gzipped if "Content-Encoding" in headers else gzip.decompress(gzipped)
    return web.Response(body=body, content_type=kind, charset="utf-8", headers=headers)


class _ViewWithoutLogin(HomeAssistantView):
    requires_auth = False


class _Socket(_ViewWithoutLogin):
    url = SOCKET_PATH
    name = "api:werewolf:socket"

    async def get(self, request: web.Request) -> web.StreamResponse:
        return await _web(request).sockets.serve(request)


class _Static(_ViewWithoutLogin):
    url = f"{STATIC}/{{file}}"
    name = "werewolf:static"
    # The Cast receiver loads the card from an origin of its own.
    cors_allowed = True

    def __init__(self, assets: dict[str, Asset]) -> None:
        self._assets = assets

    async def get(self, request: web.Request, file: str) -> web.Response:
        if (asset := self._assets.get(file)) is None:
            raise web.HTTPNotFound
        cache = "max-age=31536000, immutable" if request.path_qs == asset.url else "no-cache"
        return _compressed(request, asset.gzipped, "text/javascript", cache)


class _Words(_ViewWithoutLogin):
    url = f"{PAGES}/words/{{language}}.json"
    name = "werewolf:words"
    cors_allowed = True

    def __init__(self, words: dict[str, Words]) -> None:
        self._words = words
        self._built: dict[tuple[str, bool, bool], bytes] = {}

    async def get(self, request: web.Request, language: str) -> web.Response:
        if language not in self._words:
            raise web.HTTPNotFound
        key = (language, "host" in request.query, "gentle" in request.query)
        if key not in self._built:
            content = screen_words(self._words, language, host=key[1], gentle=key[2])
            self._built[key] = gzip.compress(json_bytes(content), compresslevel=6)
        return _compressed(request, self._built[key], "application/json", "no-cache")


class _Qr(_ViewWithoutLogin):
    url = f"{PAGES}/qr/{{code}}.svg"
    name = "werewolf:qr"

    async def get(self, request: web.Request, code: str) -> web.Response:
        running = _web(request)
        if not _check_code(running, code):
            raise web.HTTPNotFound
        link = running.links.join(code)
        body = await request.app[KEY_HASS].async_add_executor_job(qr.image, link, "svg")
        headers = {"Cache-Control": "no-store"}
        return web.Response(body=body, content_type="image/svg+xml", headers=headers)


class _Code(_ViewWithoutLogin):
    """Tells the guest's page what its code is for, before anyone types a name."""

    url = f"{PAGES}/code/{{code}}.json"
    name = "werewolf:code"

    async def get(self, request: web.Request, code: str) -> web.Response:
        running = _web(request)
        answer = {"valid": _check_code(running, code), "seat": running.frames.offered_by(code)}
        return self.json(answer, headers={"Cache-Control": "no-store"})


class _Audio(_ViewWithoutLogin):
    url = f"{AUDIO_PATH}/{{file}}"
    name = "api:werewolf:audio"
    cors_allowed = True

    async def get(self, request: web.Request, file: str) -> web.Response:
        if (data := _web(request).audio(f"{AUDIO_PATH}/{file}", request.method)) is None:
            raise web.HTTPNotFound
        headers = {"Accept-Ranges": "bytes"}
        if hdrs.RANGE not in request.headers:
            return web.Response(body=data, content_type="audio/mpeg", headers=headers)
        # Safari and AirPlay play nothing from a server that ignores ranges.
        try:
            start, stop, _ = request.http_range.indices(len(data))
        except ValueError:
            start = stop = 0
        if start >= stop:
            raise web.HTTPRequestRangeNotSatisfiable
        headers["Content-Range"] = f"bytes {start}-{stop - 1}/{len(data)}"
        return web.Response(
            status=206, body=data[start:stop], content_type="audio/mpeg", headers=headers
        )

    head = get


class _Page(_ViewWithoutLogin):
    """Serves the player's or the TV's page.

    The page is the same for every code, right or wrong. Its script reads the code from the address.
    """

    def __init__(self, kind: str, urls: list[str], assets: dict[str, Asset]) -> None:
        self.url, *self.extra_urls = urls
        self.name = f"werewolf:{kind}"
        self._kind = kind
        self._assets = assets

    async def get(self, request: web.Request, code: str = "") -> web.Response:  # noqa: ARG002
        words, script = _web(request).preferences.words(), self._assets[f"{self._kind}.js"].url
        text, headers = page(self._kind, script, words, request.host)
        return web.Response(text=text, content_type="text/html", headers=headers)
