"""QR codes. They are black on white with a margin, which every camera reads."""

from io import BytesIO

import segno


def image(link: str, kind: str) -> bytes:
    """A link as an `svg` or a `png`. It takes some milliseconds, so run it in the executor."""
    out = BytesIO()
    segno.make_qr(link, error="m").save(out, kind=kind, scale=12, border=3, light="#fff")
    return out.getvalue()
