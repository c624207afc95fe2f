component: sdpa
seed: 299731
weights: {gain: 0.02}
config: {d_model: 4, nhead: 1, dropout: 0.0, batch_first: true, causal: top-left}
inputs:
  query:
    shape: [4, 17, 4]
    scale: 50.0
  key:
    shape: [4, 7, 4]
    scale: 50.0
  value:
    shape: [4, 7, 4]
    scale: 50.0
  attn_mask:
  - [false, false, false, false, false, false, false, false, false, false, false, false, false, false]
