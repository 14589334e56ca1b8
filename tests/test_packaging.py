"""What users install, from a wheel or a git URL, is the whole tree and works outside it."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv
import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.environment import CHECKOUT
from tests.services import free_port

PINS = CHECKOUT / "constraints.txt"
LINKS = ["threadlog/engine", "threadlog/projections"]
CHAT = [{"role": "user", "content": "Héllo"}, {"role": "assistant", "content": "Hello."}]


def run(*command, cwd, check=True):
    """Run as a user would: with no way to import the checkout, and no repository named by git."""
    env = {k: v for k, v in os.environ.items() if k != "PYTHONPATH" and not k.startswith("GIT_")}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def copy_tree(destination):
    """Copy the working tree as a clone would hold it, with uncommitted changes."""
    clutter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info")
    for name in ("threadlog", "engine", "projections"):
        shutil.copytree(CHECKOUT / name, destination / name, symlinks=True, ignore=clutter)
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(CHECKOUT / name, destination)
    return destination


def build_wheel(tree, *options):
    """By way of an sdist, unless the options say --wheel."""
    run(sys.executable, "-m", "build", *options, cwd=tree)
    [wheel] = (tree / "dist").glob("*.whl")
    return wheel


def files_in_tree(tree):
    files = {}
    for root in ("threadlog", "engine", "projections"):
        for folder, _, names in os.walk(tree / root):
            for path in (tree.joinpath(folder, name) for name in names):
                name = path.relative_to(tree).as_posix()
                if name not in LINKS:
                    files[name if root == "threadlog" else f"threadlog/{name}"] = path.read_bytes()
    return files


def files_in_wheel(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if ".dist-info" not in name}


def install(requirement, folder):
    """Make a new environment with the base install alone, and return its programs' folder."""
    venv.create(folder / "venv", symlinks=True)
    programs = folder / "venv" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", "--constraint", PINS, requirement, cwd=folder)
    return programs


def check_commands(programs, folder):
    where = run(programs / "python", "-c", "import threadlog.engine as e; print(e)", cwd=folder)
    assert str(programs.parent) in where.stdout
    assert "iteration" in run(programs / "threadlog", "demo", cwd=folder).stdout.lower()
    (folder / "chats.jsonl").write_text(json.dumps({"id": "chat", "messages": CHAT}) + "\n")
    run(programs / "threadlog", "import", "chats.jsonl", cwd=folder)
    assert json.loads(run(programs / "threadlog", "export", "chat", cwd=folder).stdout) == CHAT


@pytest.mark.parametrize("links", ["symbolic", "plain files"])
def test_the_wheel_holds_exactly_the_tree(tmp_path, links):
    tree = copy_tree(tmp_path)
    for name in ("threadlog/new/__init__.py", "threadlog/new/static/a.css", "engine/new/a.sql"):
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        (tree / name).write_text("# listed nowhere\n")
    if links == "plain files":  # as git checks them out with core.symlinks=false
        for link in LINKS:
            (tree / link).unlink()
            (tree / link).write_text(link.replace("threadlog", ".."))
    expected = files_in_tree(tree)
    assert {"threadlog/py.typed", "threadlog/engine/errors.py"} <= expected.keys()
    shipped = files_in_wheel(build_wheel(tree, "--no-isolation"))
    assert sorted(shipped) == sorted(expected)
    assert shipped == expected


def test_the_base_install_from_a_wheel_works_and_names_the_extra_that_it_lacks(tmp_path):
    programs = install(build_wheel(copy_tree(tmp_path / "tree"), "--wheel"), tmp_path)
    check_commands(programs, tmp_path)

    url = f"postgresql://app:hunter2@127.0.0.1:{free_port()}/agents"
    refused = run(programs / "threadlog", "threads", "--db", url, cwd=tmp_path, check=False)
    assert refused.returncode != 0
    assert "threadlog[postgres]" in refused.stderr
    assert "Traceback" not in refused.stderr
    assert "hunter2" not in refused.stderr


def test_an_install_from_a_git_url_works(tmp_path):
    tree = copy_tree(tmp_path / "tree")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", "init", cwd=tree)
    run("git", "add", ".", cwd=tree)
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "--message=Copy", cwd=tree)
    check_commands(install(f"git+{tree.as_uri()}", tmp_path), tmp_path)


def test_every_dependency_is_pinned_within_its_range():
    config = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    project = config["project"]
    groups = [*project["optional-dependencies"].values(), *config["dependency-groups"].values()]
    pins = dict(line.split("==") for line in PINS.read_text().splitlines() if "==" in line)
    unpinned = []
    for requirement in map(Requirement, sum(groups, project["dependencies"])):
        pin = pins.get(canonicalize_name(requirement.name))
        applies = requirement.name != "threadlog" and not requirement.marker
        if applies and not (pin and requirement.specifier.contains(pin, prereleases=True)):
            unpinned.append(str(requirement))
    assert unpinned == [], "run `make pins`"
