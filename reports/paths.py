"""Keeping absolute paths out of reports, which get published: a path gives away a user's name and folders.

Every report is made from one text, the results as JSON, so paths are shortened there and no field can be forgotten.
"""

import json
import re
from collections import Counter
from pathlib import Path, PurePosixPath

from ..conformance.results.records import Results

_PART = r"[^\s/\\\"'`:,;=<>|()\[\]{}]+"
# A slash that continues no word, relative path or address; in JSON, a new line ends in the letter n.
_START = r"/(?:(?<![\w.…~/*<)\]]/)|(?<=\\[nt]/)|(?<=file:///))"
_QUOTED = r"""(?:(?<='/)|(?<=\\"/))[^'"\\:]+(?='|\\")"""  # It may hold spaces, as in a traceback.
_LIBRARY = re.compile(r".*/(?:(?:site|dist)-packages|lib/python[\d.]+)/(.+)")


def without_paths(results: Results) -> tuple[Results, str]:
    """The results with every absolute path shortened, and the same as JSON."""
    text = results.model_dump_json()
    # Outside quotes a space ends a path, except in the folders that the run is known to have used.
    typed = [*results.targets, *(word for case in results.cases.values() for word in case.reproduce if " " in word)]
    used = set(re.findall(r"(?<![\w.])/[^:@\n]+/", "\n".join([*typed, f"{Path.cwd()}/", f"{Path.home()}/"])))
    folders = [re.escape(json.dumps(folder, ensure_ascii=False)[2:-1]) for folder in sorted(used, key=len)[::-1]]
    pattern = re.compile(rf"{_START}(?:{_QUOTED}|(?:{'|'.join([*folders, _PART + '/'])})(?:{_PART}/)*(?:{_PART})?)")
    paths = set(filter(_is_path, set(pattern.findall(text))))
    if not paths:
        return results, text

    def cleaned(relative: bool) -> tuple[Results, str]:
        short = _shortened(paths, relative)
        document = pattern.sub(lambda found: short.get(found[0], found[0]), text)
        return Results.model_validate_json(document), document

    shown, document = cleaned(relative=True)
    # Two targets get one name if a file was given by both its relative and its full path.
    return (shown, document) if len(shown.targets) == len(results.targets) else cleaned(relative=False)


def _is_path(text: str) -> bool:
    """The nodes of an ONNX graph, such as /encoder/layers.0/MatMul, only look like paths."""
    top = "/" + text.split("/")[1][:255]
    return text.count("/") > 1 and (Path(top).is_dir() or bool(re.search(r"\.[a-z]+\.?$", text)))


def _shortened(paths: set[str], relative: bool) -> dict[str, str]:
    """Relative to its package or the working folder; else its last parts, as many as tell it from the others."""
    here, home, short, parts = Path.cwd(), Path.home(), {}, {}
    for text in paths:
        path = PurePosixPath(text)
        if relative and (library := _LIBRARY.fullmatch(text)):
            short[text] = library[1]
        elif relative and path.is_relative_to(here) and here not in home.parents:
            short[text] = str(path.relative_to(here))
        elif path.is_relative_to(home) and len(path.parts) <= len(home.parts) + 2:
            short[text] = str("~" / path.relative_to(home))
        else:
            parts[text] = path.parts[1:]
    count = 0
    while parts:
        count += 1
        uses = Counter(tail[-count:] for tail in parts.values())
        for text, tail in list(parts.items()):
            # A file is known by its folder too, and bin/python by its environment.
            wanted = min(3 if "bin" in tail[-2:] else 2, len(tail) - 1)
            if count >= len(tail) or (count >= wanted and uses[tail[-count:]] == 1):
                short[text] = "/".join(["…", *parts.pop(text)[-count:]])
    return short
