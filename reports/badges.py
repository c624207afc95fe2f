"""An SVG badge for each target, and one for the whole run."""

import hashlib
import re
from collections import Counter
from collections.abc import Collection, Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from .summary.answer import Answer
from .summary.tallies import summed
from .text import counted, one_line

_OVERALL = "overall.svg"
_RED, _AMBER, _GREEN, _GREY, _LABEL = "#b3261e", "#9a5b00", "#1a7240", "#646b75", "#30363d"
_RESERVED = re.compile(r"overall|(con|prn|aux|nul|com\d|lpt\d)(\..*)?|")  # Ours, Windows's, and the empty name.


def render_badges(answer: Answer) -> dict[str, str]:
    """By file name."""
    results = answer.results
    regressed = Counter(change.target for change in results.changes if change.kind == "regression")
    unexpected = {result.target for result in results.failures}
    scope = ["incomplete"] * (not results.complete) + ["shard {}/{}".format(*results.shard)] * (results.shard[1] > 1)

    def badge(label: str, targets: Collection[str], regressions: int, unsure: bool) -> str:
        tally, failing = summed(answer.totals[target] for target in targets), not unexpected.isdisjoint(targets)
        untested = {clause for name, own in answer.standings.items() if name in targets for clause in own.untested}
        parts = [*scope, *([f"{regressions:,} regressed"] if regressions else []), *(tally.parts or ["not run"])]
        parts += ["none unexpected"] * bool(tally.failed and not (failing or regressions))
        parts += [f"{counted(len(untested), 'required clause')} untested"] * bool(untested and not scope)
        if failing or regressions:
            colour = _RED
        elif unsure or scope or tally["inconclusive"]:
            colour = _GREY
        else:
            colour = _AMBER if tally.failed else _GREY if untested else _GREEN
        return _svg(one_line(label, 48), ", ".join(parts), colour)

    badges = {_OVERALL: badge("tconform", results.targets, regressed.total(), not results.ok)}
    files = file_names([*results.targets, *results.left_out])
    for target in results.targets:
        unsure = target in answer.unjudged or "" in regressed
        badges[files[target]] = badge(answer.labels[target], [target], regressed[target], unsure)
    for target in results.left_out:
        badges[files[target]] = badge(target, [], regressed[target], unsure=True)
    return badges


def file_names(targets: Iterable[str]) -> dict[str, str]:
    """Lower case, since some file systems ignore case. A digest tells apart the names that would clash."""
    slugs = {target: re.sub(r"[^a-z0-9.]+", "-", target.lower())[-60:].strip(".-") for target in targets}
    uses = Counter(slugs.values())
    for target, slug in slugs.items():
        if uses[slug] > 1 or _RESERVED.fullmatch(slug):
            slugs[target] = f"{hashlib.sha256(target.encode()).hexdigest()[:12]}_{slug}"
    return {target: f"{slug}.svg" for target, slug in slugs.items()}


def _svg(label: str, message: str, colour: str) -> str:
    # The text is fitted to its box, so an estimate of its width is enough.
    left, right = (round(5.9 * len(text)) + 14 for text in (label, message))
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "class": "tconform-badge", "role": "img"})
    root.attrib |= {"width": str(left + right), "height": "20", "font-family": "Verdana,sans-serif", "font-size": "11"}
    SubElement(root, "title").text = f"{label}: {message}"
    for text, start, width, fill in ((label, 0, left, _LABEL), (message, left, right, colour)):
        SubElement(root, "rect", x=str(start), width=str(width), height="20", fill=fill)
        fitted = {"textLength": str(width - 14), "lengthAdjust": "spacingAndGlyphs"}
        SubElement(root, "text", fitted, x=str(start + 7), y="14", fill="#fff").text = text
    return tostring(root, encoding="unicode") + "\n"
