"""Results as one self-contained HTML page."""

import base64
import hashlib
import json
from collections import defaultdict
from functools import cache
from importlib.resources import files
from itertools import count
from urllib.parse import urlencode

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ..conformance.results.records import JUDGED, Results
from .summary.answer import SAFE_FOOTNOTE, Answer, advice, safety, tags
from .summary.findings import command
from .summary.tallies import MARKS, WORDS, by_pair
from .text import counted, one_line, visible

# They share one scope, in this order.
_SCRIPTS = ("data.js", "elements.js", "case.js", "cases.js", "errors.js", "navigation.js")


def render_page(answer: Answer) -> str:
    results = answer.results
    style, script = _source("page.css"), "\n".join(map(_source, _SCRIPTS))
    return _template().render(
        answer=answer,
        results=results,
        pairs=by_pair(results),
        has_errors=any(case.invalid for case in results.cases.values()),
        policy=f"default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; "
        f"style-src {_digest(style)}; script-src {_digest(script)}",
        style=Markup(style),
        script=Markup(script),
        data=Markup(_data(results).replace("<", "\\u003c")),
    )


def _source(name: str) -> str:
    return (files(str(__package__)) / "templates" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        optimized=False,  # Optimising costs more than it saves, for a template that is rendered once.
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )
    functions = (advice, counted, link, one_line, safety, tags)
    names = {"MARKS": MARKS, "WORDS": WORDS, "SAFE_FOOTNOTE": SAFE_FOOTNOTE} | {f.__name__: f for f in functions}
    return environment.from_string(_source("page.html.jinja"), globals=names)


def link(**state: str) -> str:
    """The fragment that opens a case, or filters the list of cases."""
    return "#" + urlencode({name: value for name, value in state.items() if value}, safe="/:")


def _data(results: Results) -> str:
    """Cases and results as rows of indices into one pool of strings, since most of their text repeats."""
    pool: dict[str, int] = defaultdict(count().__next__)

    def pooled(*texts: str) -> list[int]:
        return list(map(pool.__getitem__, texts))

    apart = {"clauses", "position", "reproduce"}
    cases = [
        pooled(name, case.model_dump_json(exclude=apart, exclude_defaults=True), json.dumps(case.clauses))
        for name, case in results.cases.items()
    ]
    rows = [
        pooled(
            result.case,
            result.target,
            result.model_dump_json(exclude={"case", "target"}, exclude_defaults=True),
            *command(results, result).rpartition(" ")[::2],
        )
        for result in results.results
    ]
    data = results.model_dump(include={"clauses", "causes"})
    data |= {"targets": list(results.targets), "marks": MARKS, "words": WORDS, "judged": JUDGED}
    data |= {"pool": list(pool), "cases": cases, "results": rows}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
