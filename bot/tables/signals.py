"""How the tables tell of a change without knowing who listens."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Signal(Generic[T]):
    """A subscriber returns at once, and starts a task for whatever takes time."""

    def __init__(self) -> None:
        self._subscribers: list[Callable[[T], None]] = []

    def subscribe(self, subscriber: Callable[[T], None]) -> None:
        self._subscribers.append(subscriber)

    def send(self, news: T) -> None:
        for subscriber in self._subscribers:
            subscriber(news)
