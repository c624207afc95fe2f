"""BERT-base, and its port at that size. Each side imports only its own framework."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))


def original():
    from transformers import BertConfig, BertForSequenceClassification

    return BertForSequenceClassification(BertConfig(num_labels=3))


def port(*slips):
    from compare_cases.planting import Edit, build

    sizes = Edit("DEPTH = WIDTH // HEADS", "WIDTH, HIDDEN, WORDS, DEPTH = 768, 3072, 30522, 64")
    layers = Edit("[BertLayer(), BertLayer()]", "[BertLayer() for _ in range(12)]")
    return build(
        "rewritten:Bert", [sizes, layers, Edit("nn.Embedding(32,", "nn.Embedding(512,"), *map(Edit._make, slips)]
    )


def with_a_slip():
    return port(("ops.gelu(self.fc1(x))", 'ops.gelu(self.fc1(x), "tanh")', "", ""))
