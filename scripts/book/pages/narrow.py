"""What a page needs on a narrow screen. _theme/narrow.scss shows it there."""

import copy

from bs4 import BeautifulSoup

EXERCISES = "연습 문제"


def add_contents(document: BeautifulSoup) -> None:
    """Quarto's own contents are in a margin, which a phone has no room for."""
    links = [
        document.new_tag("a", href=str(link["href"]), string=link.get_text())
        for link in document.select("#TOC > ul > li > a[href]")
    ]
    if not links:
        return
    fold = document.new_tag("details")
    fold.append(document.new_tag("summary", string="목차"))
    fold.extend(links)
    contents = document.new_tag("nav", attrs={"class": "book-contents", "aria-label": "본문 목차"})
    contents.append(fold)
    contents.extend([copy.copy(link) for link in links if EXERCISES in link.get_text()][:1])
    document.select("#title-block-header")[0].append(contents)


def mark_indentation(document: BeautifulSoup) -> None:
    """Lets a line of code that wraps go on under its own indentation."""
    for line in document.select("main code.sourceCode > span"):
        text = line.get_text().expandtabs(4)
        if levels := (len(text) - len(text.lstrip(" "))) // 4:
            line["style"] = f"--levels:{levels}"
