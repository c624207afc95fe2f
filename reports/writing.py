"""Writing every report of a run into a folder."""

from contextlib import ExitStack
from pathlib import Path

from ..conformance.results.records import Results
from ..spec.files import replacing
from .answer import Answer
from .badges import remove_stale_badges, render_badges
from .junit import render_junit
from .markdown import render_markdown
from .page import render_page


def write_reports(results: Results, folder: str | Path) -> None:
    """Nothing is replaced until every file has been written in full."""
    answer = Answer(results)
    badges = render_badges(answer)
    files = {
        "results.json": results.model_dump_json(),
        "index.html": render_page(answer),
        "report.md": render_markdown(answer),
        "junit.xml": render_junit(results),
        **{f"badges/{name}": badge for name, badge in badges.items()},
    }
    with ExitStack() as drafts:
        for name, text in files.items():
            drafts.enter_context(replacing(Path(folder) / name)).write_text(text, encoding="utf-8")
    remove_stale_badges(Path(folder) / "badges", badges)
