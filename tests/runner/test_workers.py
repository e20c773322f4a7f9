import json
import os
import socket
import time
from pathlib import Path

import pytest

from support.command import games_in, negotiate, start, write_yaml

MINE = """
import os
from negotiation import Agent

class Modest(Agent):
    def act(self, observation):
        if os.environ.get("DIE_ONCE") and os.path.exists(os.environ["DIE_ONCE"]):
            os.remove(os.environ["DIE_ONCE"])
            os._exit(1)
        return {"speech": "I'll buy 2 wood.", "bid": {"buy": {"wood": 2}}}
"""


@pytest.fixture
def unbroken(server):
    Path("mine.py").write_text(MINE)
    agents = ["local", "drifter", "mine:Modest"]
    write_yaml("s.yaml", agents=agents, repairs=["none", "commit-check"], games=4, baselines=["oracle"])
    negotiate("tournament", "s.yaml", "--out", "whole")
    needed, server.count = server.count, 0
    return games_in("whole"), needed


@pytest.mark.slow
def test_processes_give_the_same_results_even_if_one_dies(server, unbroken, home):
    Path("fuse").touch()
    os.environ["DIE_ONCE"] = str(home / "fuse")
    summary = negotiate("tournament", "s.yaml", "--out", "run", "--workers", 2, "--json").json
    assert not Path("fuse").exists()
    assert (games_in("run"), summary["agents"]["local"]["calls"]) == unbroken


@pytest.mark.ray
def test_a_two_node_cluster_gives_the_same_results_when_a_node_is_killed(
    server, unbroken, tmp_path_factory, monkeypatch
):
    for name, value in {
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        "RAY_AUTH_MODE": "disabled",
    }.items():
        monkeypatch.setenv(name, value)
    from ray.cluster_utils import Cluster

    # Even with usage statistics and the dashboard off, this process asks the clouds' metadata addresses where it is.
    monkeypatch.setattr("ray._private.node.Node.start_api_server", lambda *_, **__: None)
    # The nodes start elsewhere and without the key: they can see neither the user's module nor the run folder.
    agents = {"local": {"model": "mock", "base_url": f"{server.url}/v1", "api_key_env": "MINE"}}
    write_yaml("agents.yaml", agents=agents, providers={server.url[len("http://") :]: {"concurrency": 5}})
    node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 100_000_000}
    with monkeypatch.context() as elsewhere:
        elsewhere.chdir(tmp_path_factory.mktemp("node"))
        cluster = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
        second = cluster.add_node(**node)
    try:
        server.delay, server.most_active, os.environ["MINE"] = 0.1, 0, "own-key-0123456789"
        process = start("tournament", "s.yaml", "--out", "run", "--ray", cluster.address)
        while server.count < unbroken[1] // 3 and process.poll() is None:
            time.sleep(0.01)
        cluster.remove_node(second, allow_graceful=False)
        _, err = process.communicate(timeout=240)
    finally:
        cluster.shutdown()
    assert process.returncode == 0, err
    spend = negotiate("show", "run", "--json").json["agents"]["local"]
    assert (games_in("run"), spend["calls"]) == unbroken
    assert 1 <= spend["retries"] <= 5, "the killed node had calls in flight, and only those were made again"
    assert server.most_active <= 5
    assert server.requests[-1].headers["authorization"] == "Bearer own-key-0123456789"


@pytest.mark.ray
def test_an_address_with_no_cluster_is_refused_at_once(home):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = negotiate("tournament", "demo", "--ray", f"127.0.0.1:{closed.getsockname()[1]}", expect=2)
    assert "No Ray cluster" in done.err
    assert not Path("runs").exists()


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_what_a_class_prints_stays_out_of_the_json(home, workers):
    Path("loud.py").write_text(
        "from negotiation import Agent\nprint('loaded')\nclass Loud(Agent):\n    def act(self, observation):\n"
        "        print('thinking', flush=True)\n        return {'bid': {'buy': {}}}\n"
    )
    out, err = start("run", "--pair", "loud:Loud,planner", "--games", 2, "--workers", workers, "--json").communicate()
    assert (json.loads(out)["games"], "thinking" in err) == (2, True)
