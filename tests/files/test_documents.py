import json
import unicodedata
from typing import Any, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, RootModel

from negotiation import BadInput, limits, load_scenario
from negotiation.files import read_document, read_text, validate
from negotiation.game import Conditions, Frozen, Scenario

TINY = """\
id: tiny
resources:
  wood: {supply: 10, cost: 1}
  café:
    supply: 10
    cost: 1.5
max_types: 2
players:
  - budget: 18
    projects:
      wall: {needs: {café: 3}, reward: 9}
  - budget: 18
    projects:
      hut: {needs: {wood: 1, café: 3}, reward: 9}
"""
DATA = {
    "id": "tiny",
    "resources": {"wood": {"supply": 10, "cost": 1}, "café": {"supply": 10, "cost": 1.5}},
    "max_types": 2,
    "players": [
        {"budget": 18, "projects": {"wall": {"needs": {"café": 3}, "reward": 9}}},
        {"budget": 18, "projects": {"hut": {"needs": {"wood": 1, "café": 3}, "reward": 9}}},
    ],
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("documents") / "file.yaml"

    def read(content, model=None):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_document(path, model) if model else load_scenario(path)

    return read


SAVED = {
    **{name: TINY.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    "crlf": TINY.replace("\n", "\r\n"),
    "cr": TINY.replace("\n", "\r"),
    "decomposed": unicodedata.normalize("NFD", TINY),
    "partly decomposed": TINY.replace("é", "e\u0301", 1),
    "quoted numbers": TINY.replace("10", '"10"').replace("1.5", "' 1.5'"),
    "leading zeros": TINY.replace("10", "010"),
    "other spellings of numbers": TINY.replace("10", "1e1").replace("18", "18.0").replace("9", "+９"),
    "key case": TINY.replace("max_types", "Max Types").replace("supply", "SUPPLY").replace("needs", "Needs"),
    "hyphens": TINY.replace("max_types", "max-types"),
    "camel case": TINY.replace("max_types", "maxTypes"),
    "case of a need": TINY.replace("{wood: 1", "{WOOD: 1"),
    "no-break spaces": TINY.replace(" ", "\u00a0"),
    "tabs at line ends": TINY.replace("\n", "\t\n\t\n"),
    "markers and comments": f"# mine\n---\n{TINY}---\n",
    "merge keys": TINY.replace("wood: {supply", "wood: &w {supply").replace("    supply: 10", "    <<: *w"),
    "pasted with its fence": f"```yaml\n{TINY}```\n",
    "json with comments": "// mine\n" + json.dumps(DATA, indent=1).replace("\n", " // it's \"so\n", 2),
    "json": json.dumps(DATA, separators=(",", ":")),
    "json with tabs and a schema": "\t" + json.dumps({"$schema": "scenario.json", **DATA}, indent="\t"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(read, way):
    assert read(SAVED[way]) == Scenario.model_validate(DATA)


@pytest.mark.parametrize(
    "name", ["no", "On", "null", "~", "010", "1:30", "1.50", "2024-01-02", "木材", "€5", "Iron Ore", "cost"]
)
def test_names_keep_their_spelling(read, name):
    scenario = read(TINY.replace("wood", name).replace("hut", name).replace("tiny", name))
    assert (scenario.id, list(scenario.resources)) == (name, [name, "café"])
    assert scenario.players[1].projects[name].needs == {name: 1, "café": 3}


@pytest.mark.parametrize("text", ["# дерево\nKEY=abc123\n", "Note from €5: {{ text }}\n"])
def test_a_short_file_in_utf_8_is_never_taken_for_another_encoding(tmp_path, text):
    (tmp_path / "short").write_bytes(text.encode())
    assert read_text(tmp_path / "short") == text


def test_json_escapes_beyond_the_basic_plane(read):
    assert read(json.dumps({**DATA, "id": "🌲 \\ud83c/"})).id == "🌲 \\ud83c/"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cost: 1.5", "cost: 1,5", "line 6: resources.café.cost: '1,5' has a decimal comma; write 1.5."),
        ("cost: 1}", "cost: 1,25}", "line 3: resources.wood.cost: '1,25' has a decimal comma; write 1.25."),
        ("budget: 18", 'budget: "1,000"', "line 9: players[0].budget: '1,000' has a comma; write a point"),
        ("cost: 1.5", "cost: 1:30", "line 6: resources.café.cost: must be a number, not '1:30'."),
        ("cost: 1.5", "cost: .nan", "line 6: resources.café.cost: must be a finite number"),
        ("cost: 1.5", "cost: -1", "line 6: resources.café.cost: must be between 0 and"),
        ("cost: 1.5", "cost:", "line 6: resources.café.cost: has no value."),
        ("supply: 10,", "supply: yes,", "line 3: resources.wood.supply: must be a whole number, not 'yes'."),
        ("supply: 10,", "supply: 2.5,", "line 3: resources.wood.supply: must be a whole number, not 2.5."),
        ("supply: 10,", "supply: 10001,", "line 3: resources.wood.supply: must be at most 10000, not 10001."),
        ("supply: 10,", "suply: 10,", "line 3: resources.wood: unknown key 'suply'. Did you mean supply?"),
        ("supply: 10,", "supply:10,", "line 3: resources.wood: unknown key 'supply:…'; write `key: value`"),
        ("max_types: 2", "colour: red", "line 7: unknown key 'colour'. The keys here are id, resources,"),
        ("    cost: 1.5\n", "", "line 4: resources.café: the key 'cost' is missing."),
        ("  café:\n", "  wood:\n", "line 4: duplicate key 'wood': it is also on line 3."),
        ("  café:\n", "  Wood:\n", "line 4: resources.Wood: duplicate name: a bid could not tell 'Wood' from 'wood'."),
        ("players", "Max-Types: 1\nplayers", "line 8: duplicate key 'Max-Types': it is also on line 7."),
        ("    cost", "\tcost", "line 6: a tab is used to indent"),
        ("  wood", "\twood", "line 3: a tab is used to indent"),
        ("{café: 3}", "{}", "line 11: players[0].projects.wall.needs: the project needs nothing"),
        ("{café: 3}", "{café: 0}", "line 11: players[0].projects.wall.needs: the project needs nothing"),
        (
            "{wood: 1",
            "{wod: 1",
            "line 14: players[1].projects.hut.needs.wod: Unknown resource 'wod'. Did you mean wood?",
        ),
        ("reward: 9", "reward: 0", "line 8: players: nobody can score"),
        ("budget: 18", "budget: 4", "line 8: players: nobody can score"),
        ("café: 3", "café: 11", "line 8: players: nobody can score"),
        ("players:\n", "players:\n  - {}\n", "line 8: players: must be a list of exactly two seats"),
        ("wall", '"wall\\e[2J"', "line 11: players[0].projects.wall\\x1b[2J: a name may not hold"),
        ("wall", '"a\\nb"', "line 11: players[0].projects.a\\nb: a name may not hold"),
        ("wall", '"_"', "line 11: players[0].projects._: a name may not be blank."),
        ("wall", "wall\x07", "line 11: there is a control character ('\\x07')"),
        ("tiny", "!!python/name:os.getcwd", "line 1: the tag"),
        ("tiny", "*nowhere", "line 1: the alias '*nowhere' has no complete anchor"),
        ("max_types", "---\nmax_types", "line 8: a second document starts here"),
        ("cost: 1}", "cost: 1", "flow mapping that starts on line 3"),
    ],
)
def test_a_mistake_gets_its_file_line_field_and_cause(read, old, new, message):
    with pytest.raises(BadInput, match=r"file\.yaml, line") as refusal:
        read(TINY.replace(old, new))
    assert message in str(refusal.value)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
REFUSED = {
    "the file is empty": "# nothing yet\n",
    "must be a mapping": "- a\n- b\n",
    "1,000,000 bytes": TINY + "#" * limits.FILE_BYTES,
    "nested too deeply": "[" * 400_000,
    "nested too deeply: ": "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(300)),
    "with aliases expanded": BOMB,
    "no complete anchor": "id: &loop [*loop]",
    "unknown encoding": TINY.replace("café", "дерево").encode("cp1251"),
    "cut short": TINY.encode("utf-16")[:-1],
    "too many entries: the limit is 12": TINY.replace(
        "resources:\n", "resources:\n" + "".join(f"  r{n}: {{supply: 1, cost: 1}}\n" for n in range(11))
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_no_document_is_refused(read, cause):
    with pytest.raises(BadInput, match=cause):
        read(REFUSED[cause])


class Server(Frozen):
    kind: Literal["server"] = "server"
    base_url: str
    retries: int | None = 3


class Script(Frozen):
    kind: Literal["script"]
    base_url: int = 0


class Settings(BaseModel, extra="forbid"):
    talk: bool | list[bool] = True
    names: list[str] = []
    levels: list[float] = []
    seats: dict[str, str | Server | Script] = {}
    extra: dict[str, Any] = {}
    nested: "Settings | None" = None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("talk: no", {"talk": False}),
        ("Talk: [ON, 'false']", {"talk": [True, False]}),
        ("names: [no, 010, null, 1.10]", {"names": ["no", "010", "null", "1.10"]}),
        ("names: no", {"names": ["no"]}),
        ("levels: [1,2,0.5]", {"levels": [1, 2, 0.5]}),
        ("names:\ntalk: off", {"talk": False}),
        ("seats: {No: on}", {"seats": {"No": "on"}}),
        ("seats: {a: {Base URL: 80, retries: null}}", {"seats": {"a": Server(base_url="80", retries=None)}}),
        ("seats: {a: {Kind: Script, base-url: 010}}", {"seats": {"a": Script(kind="script", base_url=10)}}),
        ("extra: {Top P: 0.5, a: [true, no, '1', ~]}", {"extra": {"Top P": 0.5, "a": [True, "no", "1", None]}}),
        ("nested: {NESTED: {talk: No}}", {"nested": Settings(nested=Settings(talk=False))}),
    ],
)
def test_a_scalar_means_what_its_field_calls_for(read, text, expected):
    assert read(text, Settings) == Settings(**expected)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "seats:\n  a:\n    base_url: x\n    retrys: 2",
            "line 4: seats.a: unknown key 'retrys'. Did you mean retries?",
        ),
        ("seats:\n  a:\n    base_url: x\n    retries: few", "line 4: seats.a.retries: must be a whole number"),
        ("seats:\n  a:\n    retries: 2", "line 2: seats.a: the key 'base_url' is missing"),
        ("levels: [0,5, 0,8]", "line 1: levels: '0,5' has a decimal comma"),
        ("levels: [0,5]", "line 1: levels: '0,5' has a decimal comma"),
        ("names: a, b", "line 1: names: must be a list, not 'a, b'"),
        ("talk:\n  - yes\n  - maybe", "line 3: talk[1]: must be true or false, not 'maybe'"),
    ],
)
def test_a_mistake_in_a_union_or_a_list_is_told_of_what_was_meant(read, text, message):
    with pytest.raises(BadInput) as refusal:
        read(text, Settings)
    assert message in str(refusal.value)


def test_a_root_model(read):
    assert read("on: {BASE_URL: x}", RootModel[dict[str, Server]]).root == {"on": Server(base_url="x")}


def test_a_type_with_no_json_schema_is_left_to_its_validator():
    class Holder(BaseModel, arbitrary_types_allowed=True):
        span: range

    assert validate(Holder, {"Span": range(3)}, "flags").span == range(3)


def test_plain_data_is_read_as_a_file_is():
    assert validate(Conditions, {"Partner": "Shifting", "rounds": "2"}, "flags") == Conditions(
        partner="shifting", rounds=2
    )
    with pytest.raises(BadInput, match=r"^flags: unknown key 'round'\. Did you mean rounds\?$"):
        validate(Conditions, {"round": 2}, "flags")


@settings(max_examples=200)
@given(st.integers(0, len(TINY)), st.integers(0, 9), st.text("{}[]:,-&*!|>'\"#%\t\n \\u0é<?", max_size=5))
def test_any_edit_is_read_or_refused_in_one_line(read, start, length, text):
    try:
        assert isinstance(read(TINY[:start] + text + TINY[start + length :]), Scenario)
    except BadInput as refusal:
        assert "file.yaml" in str(refusal) and str(refusal).isprintable()
