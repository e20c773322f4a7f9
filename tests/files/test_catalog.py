import pytest

from negotiation import BadInput, limits, load_scenario, solve
from negotiation.files import bundled, family_of, load_scenarios, load_theme, scenario_text, write_scenarios
from negotiation.game import Theme
from negotiation.game.names import fold


@pytest.fixture
def scenario():
    return load_scenario("mc05-012")


def test_a_folder_is_read_in_natural_order_and_files_lend_their_names(tmp_path, scenario):
    nameless = scenario_text(scenario).partition("\n")[2]
    for name in ("a10.yaml", "a2.YML", "a2.b.yaml"):
        (tmp_path / name).write_text(nameless, encoding="utf-8")
    for name in ("README.md", "._a2.yaml"):
        (tmp_path / name).write_bytes(b"\0\1")
    (tmp_path / "old").mkdir()
    assert [found.id for found in load_scenarios(tmp_path)] == ["a2", "a2.b", "a10"]


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(BadInput, match="holds no scenario files"):
        load_scenarios(tmp_path)


def test_two_files_with_one_id_are_both_named(tmp_path, scenario):
    for name in ("a.yaml", "a.yml"):
        (tmp_path / name).write_text(scenario_text(scenario), encoding="utf-8")
    with pytest.raises(BadInput, match=r"a\.yml: id: duplicate id 'mc05-012': .*a\.yaml"):
        load_scenarios(tmp_path)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("mc05-12", "Did you mean mc05-012"),
        ("trap", "Did you mean traps"),
        ("traps", "is a pool"),
        ("gone.yaml", "no such file"),
        ("", "Unknown scenario"),
        ("x" * 5000, "Unknown scenario"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_scenario_is_refused(source, message):
    with pytest.raises(BadInput, match=message):
        load_scenario(source)


def test_a_scenario_rotates_within_its_pool_and_bucket():
    assert [mate.id for mate in family_of(load_scenario("trap08-004"))] == [f"trap08-{n:03}" for n in range(1, 31)]


def test_a_written_scenario_reads_back_whatever_its_names(tmp_path, scenario):
    names = ("no", 'a: "b", {c}', "木 #1")
    odd = Theme(resources=names, projects=(names, ("1", "*x", "<<"))).apply(scenario)
    write_scenarios([odd], tmp_path / "new" / "folder")
    assert load_scenarios(tmp_path / "new" / "folder") == (odd,)


@pytest.mark.parametrize("name", bundled("themes"))
def test_a_theme_changes_only_names_and_has_enough_for_any_scenario(name, scenario):
    theme = load_theme(name)
    themed = theme.apply(scenario)
    assert list(themed.resources) == list(theme.resources[:3])
    assert (solve(themed).optima, solve(themed).pareto) == (solve(scenario).optima, solve(scenario).pareto)
    assert list(map(len, [theme.resources, *theme.projects])) == [limits.RESOURCES, limits.PROJECTS, limits.PROJECTS]
    assert not set(theme.resources) & {*theme.projects[0], *theme.projects[1]}


@pytest.mark.parametrize("name", ["town", "abstract"])
def test_in_some_themes_no_two_projects_share_a_name(name):
    first, second = load_theme(name).projects
    assert len(set(map(fold, first + second))) == 2 * limits.PROJECTS


def test_a_users_theme_is_read_by_path(tmp_path, scenario):
    path = tmp_path / "mine.yaml"
    path.write_text("resources: [yes, no, on]\nprojects: [[a, b, c], [d, e, f]]", encoding="utf-8")
    assert load_theme(str(path)).apply(scenario).players[1].projects["e"].needs == {"yes": 1, "no": 3}
    path.write_text("resources: [x, y]\nprojects: [[a], [b]]", encoding="utf-8")
    with pytest.raises(BadInput, match="too few names: 2 for the 3 resources"):
        load_theme(str(path)).apply(scenario)
    path.write_text("resources: [x, X]\nprojects: [[a], [b]]", encoding="utf-8")
    with pytest.raises(BadInput, match="line 1: resources: duplicate name"):
        load_theme(str(path))
