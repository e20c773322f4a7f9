import asyncio
import os
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

import negotiation
import negotiation_analysis
from support.command import negotiate, start

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
def test_the_wheel_and_a_git_url_work_beside_a_users_own_modules(home):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", home, ROOT)
    (wheel,) = home.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    packages = {name.partition("/")[0] for name in names if ".dist-info" not in name}
    assert packages == {"negotiation", "negotiation_analysis", "negotiation_scenarios"}
    assert {"negotiation/py.typed", "negotiation_analysis/py.typed"} <= set(names)

    venv.create("fresh", with_pip=True)
    scripts = home / "fresh" / ("Scripts" if os.name == "nt" else "bin")
    install = [scripts / "python", "-m", "pip", "install", "--constraint", ROOT / "constraints.txt"]
    for name in ("analysis.py", "scenarios.py"):
        Path(name).write_text("raise SystemExit('the user\\'s own module was imported')")
    for out, source in (("wheel", [wheel]), ("git", ["--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}"])):
        run(*install, *source)
        run(scripts / "negotiate", "tournament", "demo", "--out", out)
        assert "report.html" in run(scripts / "python", "-m", "negotiation", "report", out)
        assert Path(out, "report.html").stat().st_size > 100_000


def test_the_api_works_inside_a_running_event_loop(home):
    negotiate("run", "--out", "run")

    async def notebook_cell():
        env = negotiation.parallel_env()
        env.reset()
        env.step({"player_0": {"speech": "I'll buy 6 stone."}})
        reading = negotiation.read_talk([(0, "I'll buy 6 stone.")], {"stone": 10})
        best = negotiation.solve(negotiation.load_scenario("mc05-012"))
        return reading.claims[0], best.joint, negotiation_analysis.load("run").rounds.efficiency.mean()

    assert asyncio.run(notebook_cell()) == ({"stone": 6}, 29, 1)


def test_every_public_name_loads():
    for package in (negotiation, negotiation_analysis):
        assert all(getattr(package, name) is not None for name in package.__all__)


@pytest.mark.parametrize(("typed", "offered"), [("tour", "tournament"), ("run --max-c", "--max-cost")])
def test_shell_completion(typed, offered):
    asking = {
        "_NEGOTIATE_COMPLETE": "complete_bash",
        "COMP_WORDS": f"negotiate {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert start(env=os.environ | asking).communicate()[0].split() == [offered]
