"""Running a program, and then judging the calls that it made."""

import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from ....backends.target_spec import parse_target
from ....backends.targets import Settings, Target, TargetDead
from ....backends.watching.journal import Entry, read_journals
from ....backends.watching.places import Line
from ....spec.components import COMPONENTS
from ....spec.errors import InputError
from ...results.records import Results
from ...running.collecting import digest, start_results
from ...running.judge import Judge
from ...running.runner import Interrupted, Progress
from ...running.session import session
from .answers import ProgramTarget
from .program import check_program, run_program
from .verdicts import Verdicts

PROGRAM = "your program"
_CONTAINERS = {name for name, component in COMPONENTS.items() if component.stacked}
_NOTHING_SEEN = (
    "The program called no Transformer, stack, layer or MultiheadAttention of its framework's, so nothing was judged."
)
_ONLY_PARTS = "No layer or attention could be judged as a whole, only calls that it makes."


def watch(arguments: Sequence[str], targets: Sequence[str] = (), progress: Progress | None = None) -> Results:
    """Run `python` with these arguments, as `tconform watch` does, and replay its calls on the targets too."""
    check_program(arguments)
    for target in targets:
        parse_target(target)
    with tempfile.TemporaryDirectory(prefix="tconform-watch-") as folder, ExitStack() as workers:
        ending = run_program(arguments, Path(folder))
        journal, problems = read_journals(Path(folder)), {}

        @cache
        def start(name: str, device: str) -> Target | None:
            """A run may have taken hours, so a target that cannot start does not cost it its report."""
            try:
                return workers.enter_context(session([name], Settings(1, device, large=True))).ready()[0]
            except InputError as error:
                problems[name] = str(error).partition(": ")[2]
                return None

        own = _own_judges(journal, start)
        replays = [Judge(target) for name in dict.fromkeys(targets) if journal and (target := start(name, "cpu"))]
        results = start_results([*own.values(), *replays], 0, digest([]), kind="watch", left_out=dict(problems))
        results.complete = not ending
        results.notices += [f"The program {ending}."] if ending else []
        results.notices += [] if journal else [_NOTHING_SEEN]
        _judge_all(results, _worth_showing(journal), own, replays, progress)
    if _only_parts(journal):
        results.notices.append(_ONLY_PARTS)
        for result in results.results:
            result.verdict = "inconclusive" if result.verdict == "unsupported" else result.verdict
    return results


def _own_judges(journal: list[Entry], start: Callable[[str, str], Target | None]) -> dict[str, Judge]:
    """One for each framework that the program used."""
    recorded_last = sorted(journal, key=lambda entry: not entry.unjudged)  # Only those tell the device.
    examples, judges = {entry.framework: entry for entry in recorded_last}, {}
    for framework, entry in examples.items():
        judge = Judge(ProgramTarget(PROGRAM if len(examples) == 1 else f"{PROGRAM} ({framework})", entry, start))
        # It has a built-in target's known deviations, but a reader must not take it for that target.
        judge.record = judge.record.model_copy(update={"built_in": None, "typed": "", "description": ""})
        judges[framework] = judge
    return judges


def _worth_showing(entries: list[Entry]) -> list[Entry]:
    """Of a model that is not judged, it need not be said of each layer too."""
    said: set[tuple] = set()
    shown = []
    for entry in entries:
        news = entry.lost or (entry.cause and (entry.place, entry.cause) not in said)
        if news or not (entry.unjudged and entry.within) or (entry.place, None) not in said:
            shown.append(entry)
        said |= {(entry.place, entry.cause), (entry.place, None)} if entry.unjudged else set()
    return shown


def _only_parts(entries: list[Entry]) -> bool:
    """Whether all that was recorded lies in layers or attentions that are not judged. That is too little for a pass."""
    small = {entry.component for entry in entries if entry.unjudged} - _CONTAINERS
    recorded = [entry for entry in entries if not entry.unjudged]
    return bool(recorded) and all(small.intersection(entry.within) for entry in recorded)


def _judge_all(
    results: Results, entries: list[Entry], own: dict[str, Judge], replays: list[Judge], progress: Progress | None
) -> None:
    names: Counter[str] = Counter()
    try:
        for done, entry in enumerate(entries, 1):
            line, through = entry.place
            name = f"{_shown(line)} {entry.module}"
            names[name] += 1
            name += f" #{names[name]}" if names[name] > 1 else ""
            description = "; ".join([*entry.traits, *([f"through {_shown(through)}"] if through else [])])
            rare = 2 * entry.calls < sum(other.calls for other in entries if other.place == entry.place)
            Verdicts(results, entry, name, _shown(line), description, rare, own[entry.framework], replays).add()
            if progress:
                progress(done, len(entries))
    except (TargetDead, KeyboardInterrupt) as stop:
        results.complete = False
        results.notices.append(str(stop) or f"Interrupted after {len(results.cases)} of {len(entries)} calls.")
        if isinstance(stop, KeyboardInterrupt):
            raise Interrupted(results) from None


def _shown(line: Line) -> str:
    path, here = Path(line.file), Path.cwd()
    if "-packages/" in line.file:
        return f"{line.file.rpartition('-packages/')[2]}:{line.number}"
    return f"{path.relative_to(here) if path.is_relative_to(here) else path.name}:{line.number}"
