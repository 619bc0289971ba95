"""The built front end, served compressed under names that change with their content."""

from dataclasses import dataclass
import gzip
from hashlib import sha256
from pathlib import Path

from .links import PAGES

FOLDER = Path(__file__).parent.parent / "www"
STATIC = f"{PAGES}/static"


@dataclass(frozen=True, slots=True)
class Asset:
    """One script."""

    url: str
    gzipped: bytes


def load() -> dict[str, Asset]:
    """Read the scripts from disk, by file name."""
    assets = {}
    for path in FOLDER.glob("*.js"):
        content = path.read_bytes()
        url = f"{STATIC}/{path.name}?v={sha256(content).hexdigest()[:12]}"
        assets[path.name] = Asset(url, gzip.compress(content, compresslevel=6))
    return assets
