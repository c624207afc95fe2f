"""Writes the readable spec and the JSON Schema of case files from the code. With --check, only compares."""

import json
import sys
from itertools import groupby
from pathlib import Path

from tconform.conformance.cases.case import Case
from tconform.spec.clauses import CLAUSES, OPTIONAL
from tconform.spec.components import COMPONENTS
from tconform.spec.config import EXTRAS, ONLY_FOR, Config, CustomStack
from tconform.spec.errors import CATEGORIES
from tconform.spec.modules import weight_shapes

DOCS = Path(__file__).parent.parent / "docs"
LETTERS = {"src": "S", "memory": "S", "key": "S", "value": "S", "tgt": "T", "query": "T"}


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def code(*names):
    return ", ".join(f"`{name}`" for name in names)


def arguments():
    fields = Config.model_fields.items()
    rows = [(code(name), code(repr(f.default)), f.description, code(*ONLY_FOR.get(name, ()))) for name, f in fields]
    return table(["Argument", "Default", "Meaning", "Only for"], rows)


def inputs():
    rows = []
    for component, definition in COMPONENTS.items():
        features = "" if definition.takes_tokens else ", E"
        shapes = [f"`{name}` ({LETTERS[name]}, N{features})" for name in definition.sequences]
        masks = [
            f"`{site.mask}` ({LETTERS[site.queries]}, {LETTERS[site.keys]})"
            + f", `{site.padding}` (N, {LETTERS[site.keys]})" * bool(site.padding)
            for site in definition.sites
        ]
        rows.append((code(component), ", ".join(shapes), "<br>".join(masks)))
    return table(["Component", "Sequences", "Masks, by attention"], rows)


def weights():
    sizes = {2: "E", 6: "3E", 5: "F", 7: "V"}
    config = Config(d_model=2, dim_feedforward=5, vocab_size=7, num_encoder_layers=1, num_decoder_layers=1)
    shapes = weight_shapes("translation", config).items()
    rows = [
        (code(name.removeprefix("transformer.").replace(".0.", ".i.")), ", ".join(map(sizes.get, s)))
        for name, s in shapes
    ]
    return table(["Name", "Shape"], rows)


def scope(clause):
    others = [name for name in COMPONENTS if name not in clause.components]
    if len(others) > len(clause.components):
        return code(*clause.components)
    return f"all but {code(*others)}" if others else "all"


def clauses():
    sections = []
    for area, members in groupby(CLAUSES.values(), lambda clause: clause.id.partition(".")[0]):
        rows = [
            (code(c.id), c.level + (f" ({c.category})" if c.category else ""), c.text, scope(c), c.basis)
            for c in members
        ]
        sections.append(f"### {area}\n\n" + table(["ID", "Level", "Clause", "For", "Rests on"], rows))
    return "\n\n".join(sections)


def spec():
    return f"""\
# The spec

Generated from `spec/` by `make docs`. The executable definition is [`spec/attention.py`](../spec/attention.py)
and [`spec/reference.py`](../spec/reference.py).

N is the batch size, S and T are the source and target lengths, E is `d_model`, H is `nhead`, F is `dim_feedforward`
and V is `vocab_size`.

## Constructor arguments

{arguments()}

A custom stack takes {code(*CustomStack.model_fields)}.
The hints, `need_weights` and `average_attn_weights` are written with these, but go to each call.
A target gets a case that uses one of the following only if it lists it among its `extras`:
{code(*EXTRAS)}.

## Forward arguments

{inputs()}

- With `batch_first`, N comes first in sequences. Unbatched sequences and padding masks have no N.
- An attention mask may also be 3-D, with N·H in front.
- Sequences have the model's dtype; those of `translation` are int64 tokens.
- A mask is bool, where True blocks a key, or float, which is added to the scores.
- `sdpa`, the bare attention operator, is batch first by default, and its mask may have any shape that broadcasts to
  (N, H, T, S). A case writes its sequences with the heads side by side, and True blocks a key, as everywhere in the
  spec. An adapter gets them as operators take them: sequences are (N, H, T, D), and True keeps a key.

## Weights

The names are those of torch's `state_dict`, and matrices are (out, in). A component has the names below its own
prefix. The embeddings and the generator belong to `translation`, which puts `transformer.` before the other names.
With `bias: false` there are no biases. If `kdim` or `vdim` is not E, attention has `q_proj_weight` (E, E),
`k_proj_weight` (E, kdim) and `v_proj_weight` (E, vdim) in place of `in_proj_weight`. `add_bias_kv` adds `bias_k` and
`bias_v`, each (1, 1, E). `sdpa` has no weights.

{weights()}

## Clauses

Breaking a MUST clause is `fail`. It states what the frameworks document, what both implement, or what the mathematics
forces. "Rests on" says which, as read in torch 2.13 and MindSpore 2.10, the "both frameworks" of these tables.

Departing from a SHOULD clause is `differs`. It states a convention, and never excuses a wrong value at a
[real position](tolerance.md#which-positions-must-be-right). A target may refuse a call that involves
{code(*OPTIONAL)}. If it accepts the call, the result MUST be right.

A call that breaks a `reject` clause has to raise an exception, of any type. The nearest valid call has to run, so that
a target which rejects everything does not pass.

{table(["Error category", "Meaning"], CATEGORIES.items())}

{clauses()}
"""


def schema():
    generated = Case.model_json_schema()
    generated["properties"]["$schema"] = {"type": "string"}
    aliases = {"embed_dim": "d_model", "num_heads": "nhead", "norm": "final_norm", "num_layers": "num_encoder_layers"}
    config = generated["$defs"]["Config"]["properties"]
    aliases |= {"has_bias": "bias"}
    config |= {alias: {"type": config[name]["type"]} for alias, name in aliases.items()}
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **generated}, indent=2) + "\n"


if __name__ == "__main__":
    for path, text in {DOCS / "spec.md": spec(), DOCS / "case.schema.json": schema()}.items():
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is out of date; run `make docs`")
