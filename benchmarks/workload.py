"""The benchmark's case files, and what every comparison script has to do with one."""

import random
from pathlib import Path

import numpy as np
import yaml


def write_cases(folder, count, seed):
    """1+1 layers of width 12 to 24, with the usual masks. Every target gets them all right."""
    dice = random.Random(seed)
    for index in range(count):
        width, batch = dice.choice([12, 16, 20, 24]), dice.choice([2, 3])
        source, target = dice.choice([(5, 4), (7, 5), (8, 6)])
        config = {"d_model": width, "nhead": 2, "num_encoder_layers": 1, "num_decoder_layers": 1}
        config |= {"dim_feedforward": 2 * width, "batch_first": True}
        config |= {"activation": dice.choice(["relu", "gelu"]), "norm_first": dice.random() < 0.5}
        inputs = {"src": {"shape": [batch, source, width]}, "tgt": {"shape": [batch, target, width]}}
        if dice.random() < 0.7:
            inputs["tgt_mask"] = [[key > query for key in range(target)] for query in range(target)]
        if dice.random() < 0.7:
            lengths = [dice.randint(2, source) for _ in range(batch)]
            for name in ("src_key_padding_mask", "memory_key_padding_mask"):
                inputs[name] = [[key >= length for key in range(source)] for length in lengths]
        text = yaml.safe_dump({"config": config, "seed": index, "inputs": inputs}, default_flow_style=None)
        (folder / f"case-{index:05}.yaml").write_text(text)


def read_cases(folder, loader=yaml.SafeLoader):
    for path in sorted(Path(folder).glob("*.yaml")):
        case = yaml.load(path.read_text(), loader)
        rng = np.random.default_rng(case["seed"])
        inputs = {
            name: rng.standard_normal(spec["shape"], np.float32) if isinstance(spec, dict) else np.array(spec)
            for name, spec in case["inputs"].items()
        }
        yield case["config"], inputs, rng


def draw_weights(torch_model, rng):
    return {
        name: rng.standard_normal(tuple(parameter.shape), np.float32) * np.float32(0.25)
        for name, parameter in torch_model.named_parameters()
    }


def run_numpy(config, weights, inputs):
    """The scripts borrow tconform's NumPy model, so that all contestants do the same work for that target."""
    from tconform.spec.config import Config
    from tconform.spec.reference import Reference

    return Reference(Config(**config), weights, np.float32)("transformer", inputs)["output"]


def agree(first, *others):
    return all(np.allclose(first, other, atol=1e-4) for other in others)
