"""Lets a reader install a site, and keep it for reading with no network."""

import hashlib
import json
import shutil
from fnmatch import fnmatchcase
from pathlib import Path

from book import files, paths
from book.pages.settings import Settings
from book.website import menus
from book.website.output import WORKER

SOURCES = paths.ROOT / "web" / "offline"
MANIFEST = "manifest.webmanifest"
SCRIPT = "offline.js"
ICONS = {size: f"icon-{size}.png" for size in (192, 512)}
COLOUR = "#0b5c8a"
# Downloads, and the languages, which keep themselves once they are used.
NOT_KEPT = ("notebooks/*.ipynb", "practice/command/*", "practice/languages/*.bin")
# Large, and so kept as they are used, unless the reader asks for the whole book.
ON_USE = ("kernel/*.bin", "jupyter/*")
MOST_BYTES = 20_000_000


def markup(to_root: str) -> str:
    """For the end of a page. It fetches nothing until the reader asks to keep the book."""
    script = f"{to_root}{SCRIPT}?v={files.digest([SOURCES / 'page.js'])[:8]}"
    loader = (SOURCES / "loader.js").read_text().splitlines()
    code = "".join(line.strip() for line in loader if not line.strip().startswith("//"))
    return (
        '<p class="book-offline" hidden><button type="button" class="btn btn-link btn-sm">'
        '오프라인에서 읽고 풀도록 책 저장하기</button> <span role="status"></span></p>'
        f'<script data-offline="{script}">{code}</script>'
    )


def links(to_root: str) -> str:
    return (
        f'<link rel="manifest" href="{to_root}{MANIFEST}">'
        f'<link rel="apple-touch-icon" href="{to_root}{ICONS[192]}">'
    )


def write(site: Path, settings: Settings) -> None:
    """Comes last, as the worker names the content of every other file."""
    shutil.copy(SOURCES / "page.js", site / SCRIPT)
    for icon in ICONS.values():
        shutil.copy(SOURCES / icon, site)
    manifest = {
        "name": menus.title(settings),
        "description": settings.description,
        "lang": "ko",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": COLOUR,
        "background_color": COLOUR,
        "icons": [
            {"src": icon, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, icon in ICONS.items()
            for purpose in ("any", "maskable")
        ],
    }
    (site / MANIFEST).write_text(json.dumps(manifest, ensure_ascii=False))
    borrowed = _borrowed(site)
    kept = {
        name: hashlib.sha256(file.read_bytes()).hexdigest()
        for file in sorted(site.rglob("*"))
        if _is_kept(file, name := file.relative_to(site).as_posix()) or name in borrowed
    }
    release = {
        "id": hashlib.sha256(json.dumps(kept).encode()).hexdigest()[:16],
        "files": kept,
        "onUse": [name for name in kept if name in borrowed or _matches(name, ON_USE)],
    }
    worker = (SOURCES / "worker.js").read_text()
    (site / WORKER).write_text(f"const RELEASE = {json.dumps(release)};\n{worker}")


def _borrowed(site: Path) -> set[str]:
    """The judge's files that the kernel needs too."""
    manifest = site / "kernel" / "manifest.json"
    assets = json.loads(manifest.read_bytes())["assets"] if manifest.exists() else {}
    return {each["path"][3:] for each in assets.values() if each["path"].startswith("../")}


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _is_kept(file: Path, name: str) -> bool:
    if not file.is_file() or _matches(name, NOT_KEPT):
        return False
    return file.stat().st_size <= MOST_BYTES or _matches(name, ON_USE)
