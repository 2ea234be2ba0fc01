"""The WSGI entry point: `gunicorn app:app`."""

from gin_api.web.app import create_app

app = create_app()
