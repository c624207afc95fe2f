"""Writing every report of a run into a folder."""

from contextlib import ExitStack
from pathlib import Path

from ..conformance.results.records import Results
from ..spec.files import check_replaceable, remove_ours, replacing, write_text
from .badges import render_badges
from .junit import UNFINISHED, render_junit
from .markdown import render_markdown
from .page import render_page
from .paths import without_paths
from .summary.answer import Answer

_FILES = ("results.json", "index.html", "report.md", "junit.xml")


def claim_folder(folder: Path) -> None:
    """Before a run: refuse to replace a user's files, and keep an earlier run's JUnit file from passing as its own."""
    junit = folder / "junit.xml"
    check_replaceable(junit)
    if junit.exists():
        write_text(junit, UNFINISHED)
    check_replaceable(*(folder / name for name in (*_FILES, "badges/overall.svg")))


def write_reports(results: Results, folder: str | Path) -> None:
    """Only files that tconform wrote are replaced, and none until every file has been written in full."""
    results, document = without_paths(results)
    answer = Answer(results)
    texts = dict(
        zip(_FILES, (document, render_page(answer), render_markdown(answer), render_junit(answer)), strict=True)
    )
    texts |= {f"badges/{name}": badge for name, badge in render_badges(answer).items()}
    files = {Path(folder, name): text for name, text in texts.items()}
    check_replaceable(*files)
    with ExitStack() as drafts:
        for path, text in files.items():
            drafts.enter_context(replacing(path)).write_text(text, encoding="utf-8")
    remove_ours(*(set(Path(folder, "badges").glob("*.svg")) - files.keys()))
