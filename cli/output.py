"""Progress, printing and exit codes, for the commands that produce results."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer
from rich.console import Console

from ..conformance.results.records import Results
from ..reports.terminal import say, show_results
from ..reports.writing import claim_folder, write_reports
from ..spec.errors import InputError

if TYPE_CHECKING:
    from ..conformance.running.runner import Progress

console = Console(highlight=False, width=None if sys.stdout.isatty() else 200)  # Logs and pipes are not 80 wide.


@contextmanager
def progress_bar(title: str) -> Iterator["Progress | None"]:
    """On a terminal only. It appears with the first step, after any download has said its piece."""
    errors = Console(stderr=True)
    if not errors.is_terminal:
        yield None
        return
    from rich import progress

    columns = (
        *progress.Progress.get_default_columns()[:2],
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    bar = progress.Progress(*columns, console=errors, transient=True, refresh_per_second=5)
    task = bar.add_task(title)

    def advance(done: int, total: int) -> None:
        bar.start()
        bar.update(task, completed=done, total=total)

    try:
        yield advance
    finally:
        bar.stop()


def check_writable(folder: Path) -> None:
    """Say so before a long run, not after it."""
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        raise InputError(f"--out {folder}: cannot be written: {error.strerror}") from error


def produce(title: str, out: Path, work: Callable[["Progress | None"], Results]) -> NoReturn:
    """Run `work`, then report, even if it was interrupted."""
    from ..conformance.running.runner import Interrupted

    check_writable(out)
    claim_folder(out)
    try:
        with progress_bar(title) as progress:
            results = work(progress)
    except Interrupted as stop:
        if stop.results.results:
            publish(stop.results, out)
        raise
    publish(results, out)
    raise typer.Exit(results.exit_code)


def publish(results: Results, out: Path) -> None:
    try:
        write_reports(results, out)
    finally:
        show_results(console, results)
    say(console, f"Report: {out / 'index.html'} (also report.md, results.json and junit.xml)", "dim")
