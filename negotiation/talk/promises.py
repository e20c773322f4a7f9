"""What it means to keep a claim."""

from collections.abc import Collection, Mapping


def broken(claim: Mapping[str, int], ceilings: Collection[str], purchase: Mapping[str, int]) -> list[str]:
    """The claimed resources on which a purchase differs. Buying less than a ceiling keeps it."""
    bought = {name: purchase.get(name, 0) for name in claim}
    return [
        name for name, units in claim.items() if bought[name] > units or (bought[name] < units and name not in ceilings)
    ]
