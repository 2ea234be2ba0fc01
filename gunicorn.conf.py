"""Gives `gunicorn app:app` the settings of the `gin-api` command."""

from gin_api.web.server import gunicorn_options

globals().update(gunicorn_options())
