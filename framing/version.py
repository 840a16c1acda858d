__version__ = "0.2.0"

# The `format_version` of every JSON result. Fields may be added within a version, but none is removed or changed.
RESULT_FORMAT = 1
