"""Finds and reads what people write: YAML specs, tables and text files."""
