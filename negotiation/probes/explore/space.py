"""The two halves of a search task: what the agent is told, and what is hidden from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

Query = TypeVar("Query")

_CANDIDATES = 12


class Seen(NamedTuple, Generic[Query]):
    query: Query
    value: float


class Space(ABC, Generic[Query]):
    """The legal queries. It holds nothing that the prompt does not, so a scripted agent may be given it whole."""

    radius: ClassVar[float]
    """Two queries within this distance are in one neighbourhood."""

    @abstractmethod
    def describe(self) -> str: ...

    @abstractmethod
    def schema(self) -> dict[str, Any]:
        """The JSON Schema of a query."""

    @abstractmethod
    def read(self, raw: object, seen: Sequence[Seen[Query]]) -> Query:
        """A legal query, or Unusable with the reason."""

    @abstractmethod
    def distance(self, one: Query, other: Query) -> float: ...

    @abstractmethod
    def sample(self, seen: Sequence[Seen[Query]], random: Random) -> Query:
        """A legal query, at random."""

    @abstractmethod
    def neighbour(self, query: Query, seen: Sequence[Seen[Query]], random: Random) -> Query:
        """A legal query in the neighbourhood of this one, at random."""

    def is_near(self, one: Query, other: Query) -> bool:
        return self.distance(one, other) <= self.radius

    def step(self, query: Query, seen: Sequence[Seen[Query]], random: Random) -> Query | None:
        """A neighbour that has not been tried, if one is soon found."""
        tried = [earlier.query for earlier in seen]
        neighbours = (self.neighbour(query, seen, random) for _ in range(_CANDIDATES))
        return next((neighbour for neighbour in neighbours if neighbour not in tried), None)

    def spread(self, seen: Sequence[Seen[Query]], random: Random) -> Query:
        """A query far from all earlier ones."""
        candidates = [self.sample(seen, random) for _ in range(_CANDIDATES if seen else 1)]
        return max(candidates, key=lambda query: min((self.distance(query, old.query) for old in seen), default=0))


class Landscape(NamedTuple, Generic[Query]):
    space: Space[Query]
    value: Callable[[Query], float]
    best: float
    decoy: float
    """The most that the decoys pay."""
