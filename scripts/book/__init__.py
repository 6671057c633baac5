"""Sets up, runs and publishes the book."""
