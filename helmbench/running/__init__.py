"""Many conversations: planning a run, casting its roles, and playing it."""
