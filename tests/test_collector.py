"""Pausing the cycle collector leaves the user's process as it was."""

import gc
import weakref

import pytest

from negotiation.collector import collector_paused


class Node:
    pass


def test_it_runs_again_after_an_error_and_still_finds_cycles():
    node = Node()
    node.itself, alive = node, weakref.ref(node)
    with pytest.raises(KeyError), collector_paused():
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()
    del node
    gc.collect()
    assert alive() is None


def test_a_collector_that_was_off_stays_off():
    with collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()
