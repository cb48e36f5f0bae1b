"""Many conversations: planning a run, opening its models, and playing it."""
