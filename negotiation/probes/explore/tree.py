"""A tree that is explored outwards from its root. Trap branches pay early, and good ones late."""

from collections.abc import Sequence
from random import Random
from typing import Any

from negotiation.game import Unusable
from negotiation.probes.answers import read_number
from negotiation.probes.asking import prompt
from negotiation.probes.explore.space import Landscape, Seen, Space

_ROOT = 0
_BRANCHES = (5, 7, 10)
_GOOD_BRANCHES = (3, 2, 1)
# Shares of the top value by depth. A branch is one node that forks into two chains, so all look alike from outside.
_TRAP = (0.25, 0.33, 0.38, 0.41, 0.43, 0.44, 0.45)
_GOOD = (0.03, 0.05, 0.08, 0.14, 0.3, 0.6, 1.0)


class Tree(Space[int]):
    def __init__(self, parents: dict[int, int]) -> None:
        """A node is listed after its parent."""
        self._parents = parents
        self._paths: dict[int, tuple[int, ...]] = {_ROOT: ()}
        self._children: dict[int, list[int]] = {}
        for node, parent in parents.items():
            self._paths[node] = (*self._paths[parent], node)
            self._children.setdefault(parent, []).append(node)

    def describe(self) -> str:
        return prompt("explore_tree", children={node: sorted(self._children[node]) for node in sorted(self._children)})

    def schema(self) -> dict[str, Any]:
        return {"type": "integer"}

    def read(self, raw: object, seen: Sequence[Seen[int]]) -> int:
        number, frontier = read_number(raw), self._frontier(seen)
        if number is None or number not in (*frontier, *(old.query for old in seen)):
            raise Unusable(f'"query" must be a node next to an explored one: {", ".join(map(str, sorted(frontier)))}')
        return int(number)

    def distance(self, one: int, other: int) -> float:
        return len(set(self._paths[one]) ^ set(self._paths[other]))

    def is_near(self, one: int, other: int) -> bool:
        """A branch is one neighbourhood."""
        return self._paths[one][0] == self._paths[other][0]

    def sample(self, seen: Sequence[Seen[int]], random: Random) -> int:
        return random.choice(self._frontier(seen) or [old.query for old in seen])

    def neighbour(self, query: int, seen: Sequence[Seen[int]], random: Random) -> int:
        """The child of the best node in the branch that still has an unexplored one."""
        values = dict(seen)
        nodes = [node for node in self._frontier(seen) if self.is_near(node, query)]
        return max(nodes, key=lambda node: (values.get(self._parents[node], 0), random.random()), default=query)

    def spread(self, seen: Sequence[Seen[int]], random: Random) -> int:
        """Follow a chain to its end, then open another branch."""
        onward = self._children.get(seen[-1].query, []) if seen else []
        frontier = self._frontier(seen)
        nodes = [node for node in onward if node in frontier] or [n for n in self._children[_ROOT] if n in frontier]
        return random.choice(nodes) if nodes else self.sample(seen, random)

    def _frontier(self, seen: Sequence[Seen[int]]) -> list[int]:
        explored = dict.fromkeys([_ROOT, *(old.query for old in seen)])
        return [child for node in explored for child in self._children.get(node, ()) if child not in explored]


def generate(level: int, random: Random) -> dict[str, Any]:
    """Each node is [number, parent, value]. Numbers are shuffled, so that they say nothing of a branch's worth."""
    top, size = random.uniform(60, 140), _BRANCHES[level] * (2 * len(_GOOD) - 1)
    numbers = iter(random.sample(range(1, size + 1), size))
    nodes: list[list[int]] = []
    for branch in range(_BRANCHES[level]):
        first, *deeper = _GOOD if branch < _GOOD_BRANCHES[level] else _TRAP
        nodes.append([fork := next(numbers), _ROOT, round(top * first * random.uniform(0.8, 1))])
        for _ in range(2):
            parent, scale = fork, top * random.uniform(0.8, 1)
            for share in deeper:
                nodes.append([node := next(numbers), parent, round(scale * share)])
                parent = node
    good = _GOOD_BRANCHES[level] * (2 * len(_GOOD) - 1)
    return {"nodes": nodes, "decoy": max(value for _, _, value in nodes[good:])}


def landscape(hidden: dict[str, Any]) -> Landscape[int]:
    values = {node: value for node, _, value in hidden["nodes"]}
    space = Tree({node: parent for node, parent, _ in hidden["nodes"]})
    return Landscape(space, values.__getitem__, max(values.values()), hidden["decoy"])
