"""The `tconform` command. Each command imports what it needs when it runs, so that --help is instant."""

import gc
import io
import signal
import sys
from typing import Annotated

import typer

from .. import __version__
from ..reports.text import visible
from ..spec.errors import InputError
from .checkpoints import check, convert
from .compare import compare
from .doctor import doctor
from .gates import baseline, diff, report
from .programs import fix, watch
from .running import explain, fuzz, run, trace
from .suite import export, selftest

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command()(compare)
# Whatever follows the script belongs to the user's program.
app.command(context_settings={"allow_interspersed_args": False, "ignore_unknown_options": True})(watch)
for command in (fix, run, explain, fuzz, trace, report, baseline, diff, check, convert, export, selftest, doctor):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"tconform {__version__}")
        raise typer.Exit


@app.callback()
def _about(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Check that a port, a program or a framework computes what it should, and say why it does not.

    Exit codes: 1 for an unexpected failure; else 2 for bad input or something left unjudged; else 0.
    """


def main() -> None:
    gc.set_threshold(50_000, 20, 100)  # Results pile up and are no garbage; scanning them again is wasted.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="tconform")
    except (InputError, OSError, MemoryError) as error:
        print(f"error: {visible(str(error) or type(error).__name__)}", file=sys.stderr)
        sys.exit(2)
    finally:
        gc.freeze()  # Spares a last collection at exit.
