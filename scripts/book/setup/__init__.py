"""Installs the tools and the kernel, and points processes at them."""
