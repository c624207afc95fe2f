"""Trains the toy translator in torch, and saves it as training scripts do."""

import torch
from task import LENGTH, PAD, SETTINGS, VOCABULARY, masks, sentences, translate
from torch import nn


class Translator(nn.Module):
    def __init__(self):
        super().__init__()
        width = SETTINGS["d_model"]
        self.tokens, self.positions = nn.Embedding(VOCABULARY, width), nn.Embedding(LENGTH, width)
        self.transformer = nn.Transformer(**SETTINGS)
        self.generator = nn.Linear(width, VOCABULARY)

    def forward(self, source, target):
        src, tgt = (self.tokens(torch.tensor(x)) + self.positions.weight[: x.shape[1]] for x in (source, target))
        blocked = {name: torch.tensor(mask) for name, mask in masks(source, target).items()}
        return self.generator(self.transformer(src, tgt, **blocked))


torch.manual_seed(0)
torch.set_num_threads(1)
model = Translator()
optimizer = torch.optim.Adam(model.parameters(), 4e-3)
for step in range(400):
    source, target = sentences(64, step)
    logits = model(source, target[:, :-1]).transpose(1, 2)
    loss = nn.functional.cross_entropy(logits, torch.tensor(target[:, 1:]), ignore_index=PAD)
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()

torch.save({"model_state_dict": model.state_dict(), "optimizer": optimizer.state_dict()}, "translator.pt")
translate(lambda source, target: model.eval()(source, target).detach().numpy(), "torch.txt")
