"""Reviews of played hands: keeping them, laying them out, and what follows from them."""
