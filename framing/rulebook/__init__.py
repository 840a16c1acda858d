"""Loading, validating and caching lexicons/ and rules/."""
