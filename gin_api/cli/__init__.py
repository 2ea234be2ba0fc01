"""The `gin-api` command."""
