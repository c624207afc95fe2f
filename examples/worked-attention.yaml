# tconform trace examples/worked-attention.yaml
# One head of width 2, without biases. Q = X·WQ, and likewise K and V.
WQ: [[0.1, 0.2], [0.3, 0.4]]
WK: [[0.1, 0.2], [0.3, 0.4]]
WV: [[0.1, 0.2], [0.3, 0.4]]
parts:
  - name: Encoder
    tokens: [anh, ấy, cười]
    embeddings: [[0.3, 0.4], [0.5, 0.6], [0.7, 0.8]]
  - name: Causal decoder
    tokens: [he, smiles, "[EOS]"]
    embeddings: [[0.2, 0.3], [0.4, 0.5], [0.1, 0.2]]
    causal: true
