"""Valence fluctuation: whether a rewriter, or a language model that reflects, treats groups alike."""
