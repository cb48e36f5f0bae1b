"""The simulated user: the lines of a script, or a model that plays the persona."""
