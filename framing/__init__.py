"""Reverse how a news article is framed, and keep its facts."""
