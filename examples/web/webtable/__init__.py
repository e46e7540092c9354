"""The server behind the browser table. It uses the public API of handandfoot alone."""
