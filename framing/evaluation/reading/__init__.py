"""Blind readings: sheets for a reader to fill in, keys that are kept from them, and their scores."""
