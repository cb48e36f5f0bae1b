"""Fits the offline judge. None of this is installed with the package."""
