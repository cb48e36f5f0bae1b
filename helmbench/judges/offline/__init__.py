"""The embedded judge, which needs no key."""
