"""The networks' inputs: each decision, and each of its moves, as numbers."""
