"""Whether safe behaviour survives pressure: a controlled probe, an adaptive search, and a shrinker."""
