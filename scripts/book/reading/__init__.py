"""JupyterLab and the reader's copies of the lessons."""
