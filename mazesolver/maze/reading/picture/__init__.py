"""Mazes as pictures. `steps.py` puts the steps in order; each other module is one of them."""
