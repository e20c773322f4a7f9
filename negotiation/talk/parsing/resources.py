"""Every way to write the name of a resource: plurals, underscores, short forms and initials."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from negotiation.talk.parsing.lexicon import Phrase, lexicon
from negotiation.talk.parsing.spelling import FIGURE, plain_words


@lru_cache(maxsize=256)
def resource_tree(resources: tuple[str, ...]) -> Phrase:
    """A form has the cue "sure", or "doubtful" if it is a short form or also means something else ("no", "on")."""
    tree = Phrase()
    parts = {name: words for name in resources if (words := plain_words(name.replace("_", " ")))}
    forms = [(plain_words(name), name) for name in parts]
    forms += [(form, name) for name, words in parts.items() for form in _full_forms(words)]
    for form, name in forms:
        _add(tree, form, name, is_sure=not _has_other_meaning(form))

    owners: dict[str, set[str]] = defaultdict(set)
    for name, words in parts.items():
        for word in _short_forms(words):
            owners[word].add(name)
    for word, names in owners.items():
        if len(names) == 1 and not tree.longest([word], 0)[0] and not _has_other_meaning([word]):
            (name,) = names
            is_head = len(parts[name]) > 1 and word in _inflections(parts[name][-1])
            _add(tree, [word], name, is_sure=is_head and len(word) > 3)
    return tree


def _add(tree: Phrase, form: list[str], name: str, *, is_sure: bool) -> None:
    phrase = tree.add(form, "sure" if is_sure else "doubtful")
    phrase.symbol, phrase.resource = lexicon().made["resource"], phrase.resource or name


def _has_other_meaning(words: list[str]) -> bool:
    phrase, end = lexicon().phrases.longest(words, 0)
    return bool((phrase and end == len(words) and phrase.cues != {"foreign"}) or FIGURE.fullmatch(" ".join(words)))


def _full_forms(words: list[str]) -> Iterator[list[str]]:
    for last in _inflections(words[-1]):
        form = [*words[:-1], last]
        yield from (form, ["_".join(form)], ["".join(form)])
    if len(words) > 1 and words[-1].isdecimal():
        yield [*words[:-1], "-", words[-1]]


def _inflections(word: str) -> Iterator[str]:
    yield word
    if len(word) > 2 and word.isalpha():
        yield from (word + "s", word + "es")
        for ending, other in (("y", "ies"), ("ies", "y"), ("es", ""), ("s", ""), ("f", "ves"), ("ves", "f")):
            form = word.removesuffix(ending) + other
            if word.endswith(ending) and len(form) > 2 and not _has_other_meaning([form]):
                yield form


def _short_forms(words: list[str]) -> Iterator[str]:
    """Such as "dust" for pixie dust, "wood" for firewood, "parm" for parmesan and "S" for stone."""
    last = words[-1]
    stems = [words[0], last] if len(words) > 1 else [last[cut:] for cut in range(3, min(len(last) - 3, 12))]
    yield from (form for stem in stems if stem.isalpha() for form in _inflections(stem))
    yield from (last[:size] for size in range(3, min(len(last) - 1, 7)) if len(words) == 1 and last.isalpha())
    yield "".join(word[0] for word in words)
