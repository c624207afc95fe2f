"""Real torch, with faults put in from outside. None of them is written in terms of the reference."""

import torch
from tconform.backends.frameworks.torch.adapter import TorchAdapter
from torch import nn


def port(tamper=lambda model, inputs: None, **overrides):
    def forward(config, weights, inputs):
        settings = config.model_dump(exclude={"activation_form"})
        model = nn.Transformer(**settings | {name: change(settings[name]) for name, change in overrides.items()}).eval()
        model.load_state_dict({name: torch.tensor(weight) for name, weight in weights.items()})
        inputs = {name: torch.tensor(array) for name, array in inputs.items()}
        tamper(model, inputs)
        return model(**inputs).detach().numpy()

    return forward


def _head_major(model, inputs):
    for name, mask in inputs.items():
        if name.endswith("mask") and mask.ndim == 3:
            inputs[name] = mask.unflatten(0, (model.nhead, -1)).transpose(0, 1).flatten(0, 1)


def _scale_last_feed_forward(model, inputs):
    model.decoder.layers[-1].linear2.register_forward_hook(lambda _, __, output: output * 1.01)


def _roll_first_source_mask(model, inputs):
    if "src_mask" in inputs:
        inputs["src_mask"] = inputs["src_mask"].roll(1, -2)


def _silu_in_second_encoder_layer(model, inputs):
    for layer in model.encoder.layers[1:2]:
        layer.activation, layer.activation_relu_or_gelu = nn.functional.silu, 0


def _tanh_gelu(name):
    return (lambda x: nn.functional.gelu(x, approximate="tanh")) if name == "gelu" else name


right = port()
three_bugs = port(_head_major, layer_norm_eps=lambda _: 1e-7, activation=_tanh_gelu)
left_in_training = port(lambda model, _: model.train())
scaled_feed_forward = port(_scale_last_feed_forward)
rolled_mask = port(_roll_first_source_mask)
silu = port(_silu_in_second_encoder_layer)


class DetachedBias(TorchAdapter):
    """The forward pass is right, but one weight gets half its gradient."""

    def gradients(self, model, inputs, cotangent):
        gradients = super().gradients(model, inputs, cotangent)
        return {name: gradient / (1 + name.endswith("norm2.bias")) for name, gradient in gradients.items()}
