"""Running a user's program as `python` would, with the recorder waiting for its framework."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ....backends.frameworks import frameworks
from ....backends.frameworks.framework import Framework
from ....backends.watching import startup
from ....spec.errors import InputError

_PACKAGE = Path(__file__).parents[3] / "__init__.py"
_GRACE = 1.0  # Seconds in which a program shows that it got the same signal as this process.


def part_file(framework: Framework, name: str) -> Path | None:
    """Finds what `Framework.part` would import, which would import the framework too."""
    home = Path(str(sys.modules[framework.home].__file__))
    return file if home.stem == "__init__" and (file := home.with_stem(name)).is_file() else None


def check_program(arguments: Sequence[str]) -> None:
    """`arguments` are those of `python`."""
    if list(arguments) in ([], ["-m"]):
        raise InputError("give the program to watch: a script, or -m and a module")
    first = arguments[0]
    if first != "-m" and not Path(first).exists():
        if first.startswith("-"):
            raise InputError(f"{first}: no such option; the program's own come after its name")
        hint = "; leave the interpreter out" if Path(first).name.startswith("python") else ""
        raise InputError(f"{first}: no such script{hint}")


def run_program(arguments: Sequence[str], folder: Path) -> str | None:
    """Leaves the journals in `folder`. Says how the program ended, unless it succeeded."""
    homes = (home for home in frameworks().values() if part_file(home, "watching"))
    watchers = {home.module: f"{home.home}.watching" for home in homes}
    (folder / startup.SETTINGS).write_text(json.dumps([str(_PACKAGE), watchers]), encoding="utf-8")
    shutil.copyfile(startup.__file__, folder / "sitecustomize.py")
    path = os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))
    program = subprocess.Popen([sys.executable, *arguments], env=os.environ | {"PYTHONPATH": path}, close_fds=False)
    interrupted = _wait(program)
    if interrupted or program.returncode < 0:
        return "was interrupted" if interrupted else f"was ended by a signal ({signal.strsignal(-program.returncode)})"
    return f"exited with status {program.returncode}" if program.returncode else None


def _wait(program: subprocess.Popen) -> bool:
    """A signal is for the program, which may want to save its work. Whether there was one."""
    received: list[int] = []
    signals = [s for s in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP) if signal.getsignal(s) != signal.SIG_IGN]
    before = {number: signal.signal(number, lambda number, _: received.append(number)) for number in signals}
    passed = 0
    try:
        while program.poll() is None:
            due = received[passed:]
            with contextlib.suppress(subprocess.TimeoutExpired):
                program.wait(_GRACE)
            for number in due:
                passed += 1
                if not (number == signal.SIGINT and _in_foreground()):  # A terminal sends Ctrl-C to both processes.
                    program.send_signal(number)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    return bool(received)


def _in_foreground() -> bool:
    try:
        with Path("/dev/tty").open("rb") as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False
