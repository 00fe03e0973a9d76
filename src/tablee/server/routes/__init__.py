"""The routes, as docs/api.md describes them."""
