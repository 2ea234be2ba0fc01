"""The marshmallow schemas that read all input: for the library, the routes and the commands."""
