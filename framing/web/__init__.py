"""The workbench: a local page, and the JSON API behind it."""
