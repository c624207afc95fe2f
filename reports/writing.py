"""Writing every report of a run into a folder."""

from contextlib import ExitStack
from pathlib import Path

from ..conformance.results import Results
from ..spec.files import replacing


def write_reports(results: Results, folder: str | Path) -> None:
    """Nothing is replaced until every file has been written in full."""
    files = {"results.json": results.model_dump_json()}
    with ExitStack() as drafts:
        for name, text in files.items():
            drafts.enter_context(replacing(Path(folder) / name)).write_text(text, encoding="utf-8")
