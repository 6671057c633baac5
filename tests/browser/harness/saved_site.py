"""Writes what a first preview of the book shows into the folder that is its argument."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3] / "scripts"))

from book import paths
from book.pages import settings
from book.website import first_look

first_look.write(settings.load(paths.NOTEBOOKS), Path(sys.argv[1]))
