"""The one exception that users are meant to see."""

from collections.abc import Iterator
from contextlib import contextmanager


class FramingError(Exception):
    """Something a user can put right. The message is one line that names the cause and the remedy."""


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Where there are several inputs, an error says which one it is about."""
    try:
        yield
    except FramingError as error:
        raise FramingError(f"{name}: {error}") from None
