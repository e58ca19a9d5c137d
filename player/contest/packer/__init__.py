"""Turns C sources into one small C file. `pipeline` lists the steps."""
