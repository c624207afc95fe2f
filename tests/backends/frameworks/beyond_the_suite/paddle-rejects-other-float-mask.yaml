component: sdpa
seed: 509565
config: {d_model: 4, nhead: 1, dropout: 0.0, batch_first: true}
inputs:
  query:
  - - [-1.5, 1.1, -1.4, -1.6]
  key:
  - - [-0.2, -1.6, 0.7, -0.4]
  value:
  - - [-1.0, -1.3, -1.6, -1.2]
  attn_mask:
    data:
    - [0.0]
    dtype: float64
