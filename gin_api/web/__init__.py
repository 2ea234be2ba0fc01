"""The HTTP service. Its routes are public; its Python names are not."""
