"""The single files: `make export`, `make slides` and `make pdf`."""
