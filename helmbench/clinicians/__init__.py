"""Clinician review: drawing packets, taking ratings back in, and what the ratings show."""
