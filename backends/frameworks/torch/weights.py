"""How torch names and stores weights. The spec's names and shapes are its own."""

from ...weight_map import WeightMap

WEIGHTS = WeightMap({})
