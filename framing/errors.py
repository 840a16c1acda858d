"""The one exception that users are meant to see."""


class FramingError(Exception):
    """Something a user can put right. The message is one line that names the cause and the remedy."""
