"""`make site` and `make preview`."""
