"""Trains the toy translator in torch, and saves it as training scripts do, with one batch for `tconform compare`."""

import numpy as np
import torch
from in_torch import Translator
from task import PAD, sentences, translate

torch.manual_seed(0)
torch.set_num_threads(1)
model = Translator()
optimizer = torch.optim.Adam(model.parameters(), 4e-3)
for step in range(400):
    source, target = map(torch.tensor, sentences(64, step))
    logits = model(source, target[:, :-1]).transpose(1, 2)
    loss = torch.nn.functional.cross_entropy(logits, target[:, 1:], ignore_index=PAD)
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()

torch.save({"model_state_dict": model.state_dict(), "optimizer": optimizer.state_dict()}, "translator.pt")
np.savez("sentences.npz", source=source[:16], target=target[:16, :-1])
translate(lambda *tokens: model.eval()(*map(torch.tensor, tokens)).detach().numpy(), "torch.txt")
