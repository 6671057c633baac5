"""What `make site` or `make preview` was asked for."""

import argparse
import json
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path

from book import files, paths
from book.pages import settings
from book.website import site
from book.website.practice_assets import Offer

LAST = paths.STATE / "last-site.json"
VERSION = 1
HELP = {
    "dir": "the notebooks' folder",
    "output": "the site's folder",
    "copy": "students or teacher",
    "url": "where the site is published",
    "languages": "those that run on the page, or none",
    "systems": "those to offer the command for, or none",
    "kernel": "no leaves out the kernel that runs cells in the browser",
}


@dataclass(frozen=True)
class SiteCommand:
    """Make passes an unset variable as an empty argument."""

    dir: str = ""
    output: str = ""
    copy: str = ""
    url: str = ""
    languages: str = ""
    systems: str = ""
    kernel: str = ""

    @staticmethod
    def add_options(parser: argparse.ArgumentParser) -> None:
        for name, text in HELP.items():
            kind = _absolute if name in ("dir", "output") else str
            parser.add_argument(f"--{name}", type=kind, default="", help=text)

    @classmethod
    def parse(cls, arguments: argparse.Namespace) -> "SiteCommand":
        return cls(**{each.name: getattr(arguments, each.name) for each in fields(cls)})

    @property
    def folder(self) -> Path:
        return Path(self.dir) if self.dir else paths.NOTEBOOKS

    def settings(self) -> settings.Settings:
        Offer.parse(self.languages, self.systems)
        output = Path(self.output) if self.output else None
        return settings.load(self.folder, self.copy, self.url, output, self.kernel)

    def words(self) -> list[str]:
        return ["site", *(f"--{name}={value}" for name, value in asdict(self).items())]

    def build(self) -> None:
        chosen = self.settings()
        site.build(chosen, Offer.parse(self.languages, self.systems))
        if chosen.output == paths.SITE.resolve():
            files.write_atomically(LAST, json.dumps([VERSION, asdict(self)]).encode())

    def or_last(self) -> "SiteCommand":
        """A preview with no folder goes on with what site/ holds, which may be a teacher's."""
        if self.dir or self.output or not (LAST.exists() and paths.SITE.exists()):
            return self
        version, last = json.loads(LAST.read_bytes())
        if version != VERSION or not Path(last["dir"]).exists():
            return self
        if self.copy:
            # One copy must not take the place of the other.
            last["output"] = ""
        given = {name: value for name, value in asdict(self).items() if value}
        return replace(SiteCommand(**last), **given)


def _absolute(text: str) -> str:
    return text and str(Path(text).expanduser().resolve())
