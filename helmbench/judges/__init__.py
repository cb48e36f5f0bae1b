"""Judges: each says what one reply did."""
