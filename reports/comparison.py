"""A comparison of two models: its verdict, its slips and its chart, as text, Markdown and HTML."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import NamedTuple

from ..conformance.results.records import FAILING, Result, Results
from .text import counted, one_line, visible

WIDTH, HEIGHT = 900, 300
_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 24, 24, 96
_LEAST_POWER = -3
_LABELS = 24


class Mark(NamedTuple):
    x: float
    y: float
    title: str
    number: int | None  # A slip's.
    label: str | None


@dataclass
class Comparison:
    results: Results

    @cached_property
    def slips(self) -> list[Result]:
        return [result for result in self.results.results if result.verdict in FAILING]

    @property
    def verdict(self) -> str:
        results, new = self.results, len(self.results.failures)
        if self.slips:
            hidden = sum(slip.trigger is not None for slip in self.slips)
            counts = [f"{hidden} not visible on this batch"] * bool(hidden)
            counts += [f"{len(self.slips) - new} expected"] * (new < len(self.slips))
            note = f" ({', '.join(counts)})" if counts else ""
            return f"The port differs from the original: {counted(len(self.slips), 'slip')}{note}."
        if any(result.verdict == "inconclusive" for result in results.results) or not results.complete:
            return "There is no verdict."
        return "The port computes what the original does."

    @property
    def evidence(self) -> list[str]:
        by_case = {result.case: result for result in self.results.results}
        lines = [_sentence(r.message) for r in self.results.results if r.verdict not in FAILING and r.message]
        inner = sum(result.verdict == "pass" and ":" in result.case for result in self.results.results)
        if (output := by_case.get("output")) and output.verdict == "pass":
            inside = f" Inside the model, {inner:,} inputs and outputs agree." * (inner > 1 and not self.slips)
            lines.insert(
                0, f"On this batch the output is off by {output.error:.2g}; the budget is {output.budget:.2g}.{inside}"
            )
        lists = (("Regression", self.results.regressions), ("Stale expectation", self.results.stale))
        return lines + [f"{title}: {line}" for title, found in lists for line in found]

    @staticmethod
    def remarks(slip: Result) -> list[str]:
        return [
            _sentence(text)
            for text in (slip.trigger, slip.workaround and f"Cure: {slip.workaround}", "expected" * slip.expected)
            if text
        ]

    @cached_property
    def top_power(self) -> int:
        ratios = (r.error / r.budget for r in self.results.results if r.error and r.budget)
        return min(max(math.ceil(math.log10(max(ratios, default=1))), 1), 9)

    def height_of(self, power: float) -> float:
        share = (min(max(power, _LEAST_POWER), self.top_power) - _LEAST_POWER) / (self.top_power - _LEAST_POWER)
        return round(HEIGHT - _BOTTOM - share * (HEIGHT - _BOTTOM - _TOP), 1)

    @property
    def grid(self) -> list[tuple[float, str]]:
        step = 1 if self.top_power < 4 else 2
        powers = (power for power in range(_LEAST_POWER, self.top_power + 1) if power % step == 0)
        return [
            (self.height_of(power), f"{10.0**power:,g}×" if abs(power) < 4 else f"1e{power}×")
            for power in powers
            if power
        ]

    @cached_property
    def marks(self) -> list[Mark]:
        """Along the model. A slip without a finite error is drawn at the top."""
        shown = [r for r in self.results.results if r.verdict in FAILING or r.budget]
        step = (WIDTH - _LEFT - _RIGHT) / max(len(shown), 1)
        numbers = {id(slip): number for number, slip in enumerate(self.slips, 1)}
        marks, room = [], (WIDTH - _LEFT - _RIGHT) / _LABELS
        taken = [at * step for at, result in enumerate(shown) if id(result) in numbers]
        for at, result in enumerate(shown):
            measured = result.error is not None and result.budget
            power = math.log10(max(result.error or 0, 1e-300) / (result.budget or 1)) if measured else math.inf
            title = f"{result.case}: " + (
                f"error {result.error:.2g}, budget {result.budget:.2g}" if measured else result.verdict
            )
            labelled = id(result) in numbers or all(abs(at * step - other) >= room for other in taken)
            taken += [at * step] * labelled
            name = result.place or result.case.partition(":")[0]
            label = (name if len(name) < 24 else "…" + name[-22:]) if labelled else None
            marks.append(
                Mark(round(_LEFT + (at + 0.5) * step, 1), self.height_of(power), title, numbers.get(id(result)), label)
            )
        return marks


def _sentence(text: str) -> str:
    text = text if text.startswith("`") else text[0].upper() + text[1:]
    return one_line(text, 600).removesuffix(".") + "."


def comparison_lines(results: Results) -> list[tuple[str, str, int]]:
    """For the terminal: each line with its style, and the indent of its further rows."""
    view = Comparison(results)
    lines = [(notice, "", 0) for notice in results.notices]
    for number, slip in enumerate(view.slips, 1):
        lines += [("", "", 0)] * bool(lines)
        lines.append(
            (
                f"{number:>2}. {one_line(slip.place or slip.case)}{f'  ({slip.source})' if slip.source else ''}",
                "bold red",
                4,
            )
        )
        lines += [
            (f"    {_sentence(slip.message)}", "", 4),
            *((f"    {text}", "cyan", 4) for text in view.remarks(slip)),
        ]
    lines += [("", "", 0)] * bool(view.slips)
    return [
        *lines,
        *((line, "", 0) for line in view.evidence),
        (view.verdict, f"bold {'green' if results.ok else 'red'}", 0),
    ]


def comparison_html(results: Results, whole_page: bool = True) -> str:
    """A page, or a fragment for a notebook."""
    from jinja2 import Environment, StrictUndefined
    from markupsafe import Markup, escape

    from ..spec.files import SIGNATURE

    def with_code(text: str) -> Markup:
        return Markup(re.sub("`(.+?)`", r"<code>\1</code>", str(escape(visible(text)))))

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"with_code": with_code, "sentence": _sentence, "visible": visible}
    template = environment.from_string((files(str(__package__)) / "comparison.html.jinja").read_text(encoding="utf-8"))
    frame = {"width": WIDTH, "height": HEIGHT, "left": _LEFT, "right": WIDTH - _RIGHT, "bottom": HEIGHT - _BOTTOM}
    return template.render(
        view=Comparison(results), results=results, frame=frame, whole_page=whole_page, SIGNATURE=SIGNATURE
    )
