"""Results as one self-contained HTML page."""

import base64
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import count
from urllib.parse import urlencode

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from ..spec.files import SIGNATURE
from .comparison import comparison_html
from .summary.answer import SAFE_FOOTNOTE, Answer
from .summary.clauses import bearing
from .summary.columns import Column
from .summary.findings import command_parts
from .summary.porting import porting_table
from .summary.tallies import MARKS, SHOWN_FIRST, WORDS, Agreement, by_pair
from .text import counted, one_line, visible

# They share one scope, in this order.
_SCRIPTS = ("data.js", "elements.js", "case.js", "cases.js", "errors.js", "move.js", "navigation.js")


def render_page(answer: Answer) -> str:
    results = answer.results
    if results.kind == "compare":
        return comparison_html(results)
    style, script = _source("page.css"), "\n".join(map(_source, _SCRIPTS))
    pairs = by_pair(results, [column.target for column in answer.columns])
    return (
        _environment()
        .get_template("page.html.jinja")
        .render(
            answer=answer,
            results=results,
            pairs=pairs,
            porting=porting_table(results, answer.columns),
            has_errors=any(case.invalid for case in results.cases.values()),
            policy=f"default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; "
            f"style-src {_digest(style)}; script-src {_digest(script)}",
            style=Markup(style),
            script=Markup(script),
            data=Markup(_data(answer, pairs).replace("<", "\\u003c")),
        )
    )


def _source(name: str) -> str:
    return (files(str(__package__)) / "templates" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_source),
        autoescape=True,
        undefined=StrictUndefined,
        optimized=False,  # Optimising costs more than it saves, for a template that is rendered once.
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )
    environment.globals |= {"MARKS": MARKS, "SAFE_FOOTNOTE": SAFE_FOOTNOTE, "SIGNATURE": SIGNATURE}
    environment.globals |= {
        function.__name__: function for function in (concerns, counted, link, one_line, prose, words)
    }
    return environment


def concerns(columns: Iterable[Column]) -> Markup:
    """The attribute by which a part of the page is hidden when the reader has chosen two other targets."""
    return Markup('data-columns="{}"').format(" ".join(str(column.number) for column in columns))


def prose(text: str) -> Markup:
    """What stands between backticks is code."""
    parts = re.split(r"`([^`]+)`", visible(text))
    return Markup().join(Markup("<code>{}</code>").format(part) if at % 2 else part for at, part in enumerate(parts))


def words(name: str) -> Markup:
    """A name such as `masks/src_key_padding_mask`, which a narrow screen may break between its words."""
    return Markup("<wbr>").join(re.split(r"(?<=[_/:])|(?<=[a-z]\.)", visible(name)))


def link(**state: str) -> str:
    """The fragment that opens a case, or filters the list of cases."""
    return "#" + urlencode({name: value for name, value in state.items() if value}, safe="/:")


def _data(answer: Answer, pairs: dict[tuple[str, str], Agreement]) -> str:
    """Cases and results as rows of indices into one pool of strings, since most of their text repeats."""
    results = answer.results
    pool: dict[str, int] = defaultdict(count().__next__)
    position = {name: index for index, name in enumerate(results.cases)}
    starts, ends = command_parts(results)
    as_json = cache(json.dumps)

    def pooled(*texts: str) -> list[int]:
        return list(map(pool.__getitem__, texts))

    apart = {"clauses", "about", "idle", "position", "reproduce", "disagree", "uncompared"}
    cases = [
        pooled(name, case.model_dump_json(exclude=apart, exclude_defaults=True), json.dumps(case.clauses), starts[name])
        for name, case in results.cases.items()
    ]
    rows = [
        pooled(
            result.case,
            result.target,
            result.model_dump_json(exclude={"case", "target", "clauses"}, exclude_defaults=True),
            as_json(bearing(results.cases[result.case], result)),
        )
        for result in results.results
    ]
    data = results.model_dump(include={"clauses", "causes"}) | {
        "columns": [{"label": column.label, "targets": column.targets} for column in answer.columns],
        "targets": [[name, {"label": answer.labels[name], "option": ends[name]}] for name in results.targets],
        "marks": {verdict: MARKS[verdict] for verdict in SHOWN_FIRST},
        "words": WORDS,
        "disagree": [
            [*pair, sorted(map(position.__getitem__, found.disagree))]
            for pair, found in pairs.items()
            if pair[0] < pair[1]
        ],
        "pool": list(pool),
        "cases": cases,
        "results": rows,
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
