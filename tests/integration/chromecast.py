"""A Chromecast at its wire: the Cast protocol over TLS, on loopback."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
import json
import ssl
import struct

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from pychromecast.generated.cast_channel_pb2 import CastMessage

APPS = {
    "A078F6B0": "urn:x-cast:com.nabucasa.hast",
    "84912283": "urn:x-cast:com.madmod.dashcast",
}
ANSWERS_AFTER = 0.2
"""An instant answer has two of the library's threads in its TLS socket at once, which breaks it."""


def tls(folder):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=cast")
    day = datetime(2026, 1, 1, tzinfo=UTC)
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, day, day).sign(
        key, hashes.SHA256()
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / "cast.pem").write_bytes(private + certificate.public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cast.pem")
    return context


class Chromecast:
    """`asked` gets each dashboard view and each page that it is told to show."""

    def __init__(self):
        self.asked = asyncio.Queue()
        self._app = None

    async def start(self, folder):
        context = await asyncio.get_running_loop().run_in_executor(None, tls, folder)
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=context)
        self.port = self._server.sockets[0].getsockname()[1]

    async def stop(self):
        self._server.close()
        self._server.abort_clients()
        await self._server.wait_closed()

    async def _serve(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                (length,) = struct.unpack(">I", await reader.readexactly(4))
                message = CastMessage.FromString(await reader.readexactly(length))
                request = json.loads(message.payload_utf8)
                if answer := self._answer(message.namespace, request):
                    await asyncio.sleep(ANSWERS_AFTER)
                    message.payload_utf8 = json.dumps(
                        {**answer, "requestId": request.get("requestId")}
                    )
                    message.source_id, message.destination_id = (
                        message.destination_id,
                        message.source_id,
                    )
                    data = message.SerializeToString()
                    writer.write(struct.pack(">I", len(data)) + data)
        writer.close()

    def _answer(self, namespace, request):
        kind = request.get("type")
        if kind == "PING":
            return {"type": "PONG"}
        if namespace.endswith(".receiver"):
            self._app = request.get("appId", self._app)
            return {"type": "RECEIVER_STATUS", "status": self._status()}
        if kind == "connect":
            return {**request, "type": "receiver_status", "connected": True}
        if kind == "show_lovelace_view":
            self.asked.put_nowait(f"/{request['urlPath']}/{request['viewPath']}")
        elif request.get("force"):
            self.asked.put_nowait(request["url"])
        return None

    def _status(self):
        app = {
            "appId": self._app,
            "displayName": "App",
            "sessionId": self._app,
            "transportId": self._app,
        }
        apps = [{**app, "namespaces": [{"name": APPS[self._app]}]}] if self._app else []
        return {"applications": apps, "volume": {"level": 0.5, "muted": False}}
