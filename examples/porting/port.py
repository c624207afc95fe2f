"""A hand-made port as a target, once with the right eps and once with that of MindSpore's own LayerNorm."""

import torch


def forward(config, weights, inputs, eps=None):
    settings = config.model_dump(exclude={"activation_form"}) | {"layer_norm_eps": eps or config.layer_norm_eps}
    model = torch.nn.Transformer(**settings).eval()
    model.load_state_dict({name: torch.tensor(weight) for name, weight in weights.items()})
    return model(**{name: torch.tensor(array) for name, array in inputs.items()}).detach().numpy()


def with_wrong_eps(config, weights, inputs):
    return forward(config, weights, inputs, eps=1e-7)
