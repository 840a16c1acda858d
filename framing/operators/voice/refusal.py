"""Why a clause stays as it is."""

from typing import TypeVar

T = TypeVar("T")


class RefusalError(Exception):
    """Names one of the rules under `agency.refuse`, which holds the reason and its examples."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.rule = f"agency.refuse.{name}"


def refuse_if(condition: object, name: str) -> None:
    if condition:
        raise RefusalError(name)


def required(value: T | None, name: str) -> T:
    if value is None:
        raise RefusalError(name)
    return value
