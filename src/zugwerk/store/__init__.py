"""The database. Each module has plain functions on a connection, which `Database` runs off the event loop."""
