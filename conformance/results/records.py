"""The results of a run: the content of results.json, and all that a report shows."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, computed_field

FORMAT = 1
UNKNOWN = "unknown"

Verdict = Literal["pass", "fail", "differs", "crash", "unsupported", "inconclusive"]
JUDGED: tuple[Verdict, ...] = ("pass", "fail", "differs", "crash")
FAILING: tuple[Verdict, ...] = ("fail", "crash")
WORST_FIRST: tuple[Verdict, ...] = ("crash", "fail", "unsupported", "inconclusive", "differs", "pass")


class Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class ExceptionRecord(Record):
    """An exception from the target. `deliberate` means a raise or assert statement, not an operation that failed."""

    phase: Literal["build", "call", "adapter"]
    type: str
    message: str
    deliberate: bool
    documented: str | None = None  # The type that the framework's docs promise, if they do.


class Result(Record):
    """One case on one target."""

    case: str
    target: str
    verdict: Verdict
    cause: str | None  # Keys of Results.causes joined by "+"; or "unknown"; or None if nothing is wrong.
    message: str = ""
    clause: str | None = None  # The clause that is broken.
    place: str | None = None  # Where in the model or program it first goes wrong.
    source: str | None = None  # The lines of code concerned, such as "port.py:31".
    trigger: str | None = None  # Such as "only with more than 4 layers".
    candidates: list[str] = []  # Causes that fit this case equally well.
    known: str | None = None  # Why this is a known deviation of the framework.
    unstable: bool = False  # Known to vary from run to run.
    expected: bool = False  # A failure that does not affect the exit code.
    workaround: str | None = None  # Was run on this case, and passed. For a misuse: advice, which was not run.
    cure: str | None = None  # The `tconform fix` command whose file cures it.
    path: str | None = None  # The code path that ran.
    error: float | None = None  # At the position nearest to, or furthest past, its budget. None beside a budget: NaN.
    budget: float | None = None
    unjudged: int = 0  # Positions that were too ill-conditioned to judge.
    heat: list[list[int]] | None = None  # Per sample and position: 0 within budget, k up to 10^k times it, 9 NaN.
    raised: ExceptionRecord | None = None
    fitted: str | None = None  # What was changed in the case, to fit the target's limits.
    clauses: list[str] | None = None  # Those that the fitted case could break.

    @property
    def causes(self) -> list[str]:
        return self.cause.split("+") if self.cause else []

    @property
    def unexpected(self) -> bool:
        return self.verdict in FAILING and not self.expected

    @property
    def not_finite(self) -> bool:
        return self.budget is not None and self.error is None

    def like(self, other: "Result") -> bool:
        """Whether two targets behave alike as far as verdicts show, though garbage and NaN never equal themselves."""
        if self.unstable and other.unstable and "crash" not in (self.verdict, other.verdict):
            return True
        same = (self.verdict, self.cause) == (other.verdict, other.cause)
        return same and (self.cause != UNKNOWN or self.not_finite == other.not_finite)

    def shares_fault(self, other: "Result") -> bool:
        """Two unknown faults may be different ones, unless both give NaN."""
        explained = self.unstable or self.not_finite or self.cause not in (None, UNKNOWN)
        return explained and self.like(other)


class Cause(Record):
    # A formula reproduces the output, and a symptom only describes it. A misuse is a slip of the caller's.
    kind: Literal["formula", "symptom", "misuse"]
    title: str
    clause: str | None = None
    traceback: str | None = None  # Of the first case that showed it.


class ClauseRecord(Record):
    level: Literal["MUST", "SHOULD"]
    text: str
    components: list[str] = []  # Those that it applies to; empty where that was not recorded.


class CaseRecord(Record):
    position: int  # In the whole selection, before sharding.
    area: str
    description: str = ""
    calls: int = 1  # How many calls of a watched program were like it.
    component: str
    dtype: str
    config: dict[str, Any]
    inputs: dict[str, str]  # Such as "bool (3, 7)".
    clauses: list[str]
    about: list[str] = []  # Those of its clauses that it was written to test.
    idle: list[str] = []  # Those that it cannot break, so that a pass is no evidence for them.
    empty: bool = False  # Its output holds no number.
    invalid: str | None = None  # The rule that it breaks, if it is an error case.
    reproduce: list[str]  # The command's arguments, but for the target.
    masks: dict[str, list[str]] = {}  # Where a target failed. Rows of "#" blocked, "-" or "+" biased, "." free.
    # Any two targets that were both judged agree within twice the budget, unless they are listed here.
    disagree: list[tuple[str, str]] = []
    uncompared: list[tuple[str, str]] = []  # They ran in separate jobs, and their verdicts do not settle it.


class TargetRecord(Record):
    built_in: str | None = None  # Such as "torch:fast"; None for a user's own.
    framework: str | None = None
    version: str | None = None
    python: str
    numpy: str
    device: str
    typed: str  # What to pass to -b; the target's name differs from it only after a merge.
    description: str = ""  # What it is, and when a model takes its path.
    components: list[str] = []  # Those that it implements; empty where that was not recorded.
    limits: dict[str, str] = {}  # By component, such as "causal self-attention only". A pass holds within them.
    function: bool = False  # A plain function, which gets fewer kinds of case than an adapter.
    settings: dict[str, str] = {}  # Switches that affect the numbers, such as TF32.
    conventions: dict[str, str] = {}  # Its framework's, by label, such as "Boolean mask": "True blocks".


class Change(Record):
    """A difference from a baseline. One that concerns a whole target has no case."""

    kind: Literal["regression", "fix", "other", "added", "removed"]
    case: str = ""
    target: str = ""
    what: str  # Such as "pass → fail (wrong-eps)".

    def __str__(self) -> str:
        return ": ".join(filter(None, (" on ".join(filter(None, (self.case, self.target))), self.what)))


class Results(Record):
    """What `tconform.run` and `tconform.check` return."""

    format: int = FORMAT
    kind: Literal["run", "check", "fuzz", "compare", "watch"] = "run"
    created: str
    environment: dict[str, str]
    seed: int
    suite: str  # A digest of the whole selection of cases, before sharding.
    shard: tuple[int, int] = (1, 1)
    complete: bool = True
    notices: list[str] = []
    changes: list[Change] = []  # Against the expectations file, if one was given.
    left_out: dict[str, str] = {}  # Targets that were asked for and did not run, each with the reason.
    targets: dict[str, TargetRecord]
    clauses: dict[str, ClauseRecord]
    causes: dict[str, Cause] = {}
    cases: dict[str, CaseRecord] = {}
    results: list[Result] = []

    @computed_field
    @property
    def regressions(self) -> list[str]:
        return [str(change) for change in self.changes if change.kind == "regression"]

    @computed_field
    @property
    def stale(self) -> list[str]:
        """The entries of the expectations file that no longer hold."""
        return [str(change) for change in self.changes if change.kind != "regression"]

    @property
    def failures(self) -> list[Result]:
        """The failures and crashes that were not expected."""
        return [result for result in self.results if result.unexpected]

    @property
    def unjudged_targets(self) -> list[str]:
        """Those on which nothing was judged but empty arrays. A shard leaves that question to the merge."""
        judged = {r.target for r in self.results if r.verdict in JUDGED and not self.cases[r.case].empty}
        return [name for name in self.targets if name not in judged] if self.shard[1] == 1 else []

    @property
    def exit_code(self) -> int:
        """1 for an unexpected failure; else 2 if something was left unjudged; else 0."""
        if self.regressions or self.failures:
            return 1
        inconclusive = any(result.verdict == "inconclusive" and not result.expected for result in self.results)
        missing = self.left_out or self.unjudged_targets or not self.targets
        return 2 if inconclusive or missing or not self.complete else 0

    @property
    def ok(self) -> bool:
        return self.exit_code == 0

    def assert_ok(self) -> None:
        """For a test: raise an AssertionError that says what is wrong, unless the exit code is 0."""
        __tracebackhide__ = True
        if not self.ok:
            raise AssertionError(repr(self))

    def __repr__(self) -> str:
        """Short enough for a failed assertion, where the fields would fill megabytes."""
        unsure = [result for result in self.results if result.verdict == "inconclusive" and not result.expected]
        problems = [
            *self.regressions,
            *(f"{r.place or r.case} on {r.target}: {r.verdict}: {r.message}" for r in (*self.failures, *unsure)),
            *(f"nothing was judged on {name}" for name in (*self.left_out, *self.unjudged_targets)),
            *["the run is incomplete"] * (not self.complete),
        ]
        more = [f"and {len(problems) - 10} more"] if len(problems) > 10 else []
        return "\n  ".join([f"Results of {self.kind}: exit code {self.exit_code}", *problems[:10], *more])

    __str__ = __repr__
