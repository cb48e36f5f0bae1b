"""Measurements behind the figures in docs/. Run each as `uv run python -m benchmarks.NAME`."""
