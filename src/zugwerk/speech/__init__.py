"""Recognition, translation and the language model. Zugwerk works without any of them."""
