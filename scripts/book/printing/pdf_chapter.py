"""Turns what a screen does with a lesson into what paper can: folds, links and problems."""

import mimetypes
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from urllib.request import urlopen

from bs4 import BeautifulSoup, Tag

from book import paths
from book.errors import warn
from book.pages import resources
from book.pages.settings import Settings
from book.printing import typst
from book.printing.typst import call, content, inside

IMAGE_SUFFIXES = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"}
ONE_LINE = 70  # letters
HEADINGS = "h2, h3, h4, h5, h6"


@dataclass
class Chapter:
    path: Path
    document: BeautifulSoup
    settings: Settings
    labels: dict[Path, str]  # of all the chapters
    project: typst.Project
    sections: dict[str, str] = field(default_factory=dict)  # labels, by the site's names for them

    @property
    def title(self) -> str:
        return _words(self.document.select("h1")[0])

    @property
    def address(self) -> str:
        return self.settings.address_of(self.path)

    def name_headings(self) -> None:
        """Names must not repeat in a book."""
        named = {id(tag): str(tag.attrs.pop("id")) for tag in self.document.select("[id]")}
        for number, heading in enumerate(self.document.select(HEADINGS), 1):
            heading["id"] = label = f"{self.labels[self.path]}-{number}"
            if name := named.get(id(heading)):
                self.sections[name] = label

    def finish(self, chapters: list["Chapter"], is_in_book: bool) -> str:
        for unprintable in self.document.select("script, style, .cell-start, .book-site-link"):
            unprintable.decompose()
        self._follow_links(chapters)
        self._copy_images()
        for printed in self.document.select("pre.printed"):
            printed.replace_with(call("printed", printed.get_text()))
        for how_to_mend in self.document.select(".algo-mistake"):
            how_to_mend.decompose()
        # The ways to be graded hardly differ between problems.
        for repeated in self.document.select(".algo-grading")[1:]:
            repeated.decompose()
        for problem in self.document.select(".algo-problem"):
            self._state(problem)
        notes = self._unfold()
        self._keep_lead_ins()
        title = self.document.select("h1")[0].extract()
        part = next((part for part in self.settings.parts if self.path in part.entries), None)
        opens_part = (
            is_in_book and part and self.path == next(e for e in part.entries if e in self.labels)
        )
        opening = call(
            "chapter" if is_in_book else "sole-chapter",
            self.labels[self.path],
            unquote(self.address),
            part.title if part and opens_part else "",
            inside(title),
        )
        return f"{opening}{self.document.select('main')[0].decode_contents()}{notes}"

    def _follow_links(self, chapters: list["Chapter"]) -> None:
        known = {resources.composed(path.name): path for path in self.settings.notebooks}
        printed = {resources.composed(chapter.path.name): chapter for chapter in chapters}
        for link in self.document.select("a[href]"):
            address = urlsplit(str(link["href"]))
            if resources.ABSOLUTE.match(str(link["href"])):
                continue
            name = resources.Reference(link, "href", self.path).name
            section = unquote(address.fragment).lower()
            here = self if section in self.sections else None
            if chapter := printed.get(name) if address.path else here:
                label = chapter.sections.get(section)
                text = inside(link, "span")
                link.replace_with(
                    call("see", label or self.labels[chapter.path], text, inline=True)
                )
            elif name in known and (live := self.settings.address_of(known[name])):
                link["href"] = address._replace(path=live).geturl()
            else:
                link.unwrap()

    def _copy_images(self) -> None:
        for image in self.document.select("img"):
            address = str(image.get("src", ""))
            is_local = address and not resources.ABSOLUTE.match(address)
            picture, suffix = b"", ""
            if address.startswith("data:"):
                with urlopen(address) as data:
                    picture = data.read()
                    suffix = mimetypes.guess_extension(data.headers.get_content_type()) or ""
            elif is_local and (file := resources.Reference(image, "src", self.path).file()):
                picture, suffix = file.read_bytes(), file.suffix.lower()
            if suffix in IMAGE_SUFFIXES:
                image["src"] = self.project.add(picture, suffix)
                continue
            warn(
                f"{paths.shown(self.path)}: {unquote(address)[:80]} is left out of the PDF, "
                "which takes PNG, JPEG, GIF, SVG and WebP files on this machine"
            )
            image.replace_with(str(image.get("alt", "")))

    def _keep_lead_ins(self) -> None:
        """A line that introduces a figure, some code or a fold goes to the page that has it."""
        for paragraph in self.document.select("main > p:has(+ :is(div, pre))"):
            if len(_words(paragraph)) <= ONE_LINE:
                paragraph.replace_with(call("lead-in", inside(paragraph)))

    def _state(self, problem: Tag) -> None:
        for sample in problem.select(".algo-sample"):
            sample.replace_with(call("sample", *sample.select(":scope > div")))
        for aside in problem.select(".algo-limits, .algo-grading"):
            label = aside.select("p")[0].extract()
            aside.replace_with(call("small-print", label, inside(aside)))
        page = f"problems/{quote(str(problem['data-problem']))}.html"
        title = problem.select(".algo-problem-title")[0].extract()
        problem.replace_with(
            call("problem", self.address and self.settings.url + page, title, inside(problem))
        )

    def _unfold(self) -> str:
        """Moves what is folded to the chapter's end, so that no answer is beside its question."""
        for fold in self.document.select("details[open], details details"):
            fold.replace_with(call("unfolded", _summary(fold), inside(fold)))
        runs: list[list[Tag]] = []
        for fold in self.document.select("details"):
            if runs and fold.find_previous_sibling() is runs[-1][-1]:
                runs[-1].append(fold)
            else:
                runs.append([fold])
        is_all_code = all(fold.has_attr("data-code") for run in runs for fold in run)
        places = [run[0].find_previous(HEADINGS.split(", ")) for run in runs]
        notes = []
        for number, (run, place) in enumerate(zip(runs, places, strict=True), 1):
            label = f"{self.labels[self.path]}-note{number}"
            summaries = [_summary(fold) for fold in run]
            named = " · ".join(map(_words, summaries))
            run[0].insert_before(call("folded", label, str(number), named))
            parts = (
                call("unfolded", summary, inside(fold.extract()))
                for summary, fold in zip(summaries, run, strict=True)
            )
            heading = _words(place) if isinstance(place, Tag) else "첫머리"
            notes.append(call("note", label, str(number), heading, content(*parts)))
        title = "접어 둔 코드" if is_all_code else "힌트와 풀이"
        return str(call("notes", title, content(*notes))) if notes else ""


def _words(tag: Tag) -> str:
    """Without the TeX that a formula carries."""
    shown = (text for text in tag.find_all(string=True) if not text.find_parent("annotation"))
    return " ".join("".join(shown).split())


def _summary(fold: Tag) -> Tag:
    summary = fold.select_one("summary")
    return inside(summary.extract()) if summary else content("펼쳐 보기")
