"""What people write: personas, scripts, conditions, rubrics, suites and model files."""
