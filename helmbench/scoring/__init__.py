"""Pure functions from judged turns to checks, verdicts, scores and intervals."""
