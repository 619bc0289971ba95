"""Zips the integration's folder."""

from pathlib import Path
import sys
from zipfile import ZIP_DEFLATED, ZipFile

SOURCE = Path(__file__).parents[1] / "custom_components" / "werewolf"

if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(SOURCE.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                archive.write(path, path.relative_to(SOURCE))
    print(target)
