component: attention
config: {d_model: 4, nhead: 1, batch_first: true, need_weights: false, average_attn_weights: false}
inputs:
  query: {shape: [2, 6, 4], scale: 100000}
  attn_mask: [[false, true, true, true, true, true], [true, false, true, true, true, true], [true, true, false, true, true, true],
    [true, true, true, false, true, true], [true, true, true, true, false, true], [true, true, true, true, true, false]]
