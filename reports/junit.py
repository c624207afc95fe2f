"""Results as JUnit XML, which is green exactly when the exit code is 0."""

from xml.etree.ElementTree import Element, SubElement, tostring

from ..conformance.results.records import Result, Results
from .summary.answer import Answer
from .summary.findings import command
from .text import one_line, visible

_COUNTS = {"testcase": "tests", "failure": "failures", "error": "errors", "skipped": "skipped"}

# What stands in the file while a run is under way, and so stays there if the run is refused or killed.
UNFINISHED = """<?xml version="1.0" encoding="utf-8"?>
<testsuites name="tconform" tests="1" failures="0" errors="1">
<testsuite name="tconform" tests="1" failures="0" errors="1">
<testcase classname="tconform" name="the run is complete"><error message="The run ended before it had results."/>
</testcase></testsuite></testsuites>
"""


def render_junit(answer: Answer) -> str:
    results = answer.results
    root = Element("testsuites", name="tconform")
    suites = {name: _suite(root, results, name) for name in results.targets}
    regressions = {(c.case, c.target or str(c)): c for c in results.changes if c.kind == "regression"}
    for result in results.results:
        test = _test(suites[result.target], result.case)
        if regression := regressions.pop((result.case, result.target), None):
            _mark(test, "failure", f"regression: {regression}", _details(results, result))
        elif result.verdict != "pass":
            outcome = _outcome(result)
            _mark(test, outcome, _reason(result), "" if outcome == "skipped" else _details(results, result))
    for name in answer.unjudged:
        _mark(_test(suites[name], "something is judged"), "error", "nothing was judged on this target")
    of_the_run = [(str(change), "failure", f"regression: {change}") for change in regressions.values()]
    of_the_run += [(f"{name} runs", "error", f"left out: {reason}") for name, reason in results.left_out.items()]
    if not (results.complete and results.targets):
        of_the_run.append(("the run is complete", "error", answer.conclusion))
    if of_the_run:
        suite = _suite(root, results, "tconform")
        for name, outcome, reason in of_the_run:
            _mark(_test(suite, name), outcome, reason)
    for element in (root, *root):
        element.attrib |= {attribute: str(len(list(element.iter(tag)))) for tag, attribute in _COUNTS.items()}
    del root.attrib["skipped"]  # Jenkins' schema allows it on a suite only.
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suite(root: Element, results: Results, name: str) -> Element:
    return SubElement(root, "testsuite", name=visible(name), timestamp=visible(results.created))


def _test(suite: Element, name: str) -> Element:
    test = SubElement(suite, "testcase", classname=suite.attrib["name"], name=visible(name))
    test.tail = "\n"
    return test


def _mark(test: Element, outcome: str, reason: str, details: str = "") -> None:
    SubElement(test, outcome, message=one_line(reason, 500)).text = visible(details)


def _outcome(result: Result) -> str:
    if result.expected or result.verdict in ("differs", "unsupported"):
        return "skipped"
    return "failure" if result.verdict == "fail" else "error"


def _reason(result: Result) -> str:
    verdict = f"expected {result.verdict}" if result.expected else result.verdict
    cause = f" [{result.cause}]" if result.cause else ""
    known = f"{result.known} " if result.known else ""
    return f"{verdict}{cause}: {known}{result.message}"


def _details(results: Results, result: Result) -> str:
    lines = [result.message, *(results.causes[cause].title for cause in result.causes if cause in results.causes)]
    if result.clause:
        lines.append(f"{result.clause}: {results.clauses[result.clause].text}")
    labelled = {
        "Place": result.place,
        "Code": result.source,
        "Trigger": result.trigger,
        "Workaround": result.workaround,
        "Cure": result.cure,
        "Reproduce": command(results, result),
    }
    return "\n".join([*lines, *(f"{label}: {text}" for label, text in labelled.items() if text)])
