"""A whole framework's home, in one file outside the package. The library `toylib` is written by its test."""

import tconform

# toylib keeps Q, K and V apart as (in, out), is batch first, and takes one mask in which True keeps a key.
WEIGHTS = tconform.WeightMap.of(
    {"in_proj": tconform.Stored("q", "k", "v", transposed=True), "out_proj": tconform.Stored("o", transposed=True)}
)


class Toy(tconform.Adapter):
    components = ("attention",)
    limits = ("batch_first", "batched", "bool_masks", "no_weights")

    def build(self, component, config, dtype):
        return {"heads": config["nhead"]}

    def read_config(self, given):
        return given  # A plain dict, so that a pinned environment needs no pydantic.

    def load(self, model, weights):
        model["weights"] = WEIGHTS.store(weights)

    def forward(self, model, inputs):
        import toylib

        masks = inputs.get("attn_mask"), inputs.get("key_padding_mask")
        keep = tconform.merged_mask(*masks, model["heads"], true_keeps=True)
        return toylib.attention(inputs["query"], inputs["key"], inputs["value"], keep, **model)


REPRODUCTION = """
{% block imports %}
import toylib
{% endblock %}
{% block run %}
{% if call.masks %}{{ decline() }}{% endif %}
weights = {name: weight(name, None) for name in {{ weights | list }}}
actual = toylib.attention(query, key, value, None, {{ call.config.nhead }}, weights)
{% endblock %}
"""

FRAMEWORK = tconform.Framework(
    name="toy",
    title="Toy",
    home=__name__,
    module="toylib",
    modes={"toy": tconform.Mode(Toy, "A small NumPy library.")},
    reproduction=REPRODUCTION,
    measured=("1.0", "2.0"),
    deviations=(tconform.Deviation("attention.scale", "scale-missing", "Scores are not divided.", versions="<2"),),
)
