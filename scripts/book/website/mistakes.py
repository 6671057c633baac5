"""Leads from each example of a mistake, as charts.Mistake writes it, to its workspace."""

from bs4 import BeautifulSoup


def link(document: BeautifulSoup) -> None:
    for fold in document.select("details.algo-mistake"):
        address = f"problems/{fold['data-problem']}.html#mistake={fold['data-mistake']}"
        paragraph = document.new_tag("p", attrs={"class": "algo-mistake"})
        paragraph.append(document.new_tag("a", href=address, string="직접 고쳐 보기"))
        fold.replace_with(paragraph)
