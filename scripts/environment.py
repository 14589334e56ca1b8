"""Builds the Makefile's virtual environments, and the pins that they are built from.

environment.py create FOLDER [GROUP ...]   the base install; with groups, every extra too
environment.py pin                         resolve everything afresh into constraints.txt
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is the file that an older Python meets first)
    sys.exit("threadlog needs Python 3.11 or newer. Name one, as in: make demo PYTHON=python3.12")

import hashlib
import json
import os
import re
import subprocess
import tempfile
import tomllib
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
PINS = CHECKOUT / "constraints.txt"
PYPROJECT = CHECKOUT / "pyproject.toml"
PROJECT = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))


def create(folder: Path, groups: list[str]) -> None:
    """Build the environment, unless it was built from the same inputs."""
    inputs = [path.read_bytes() for path in (PINS, PYPROJECT, CHECKOUT / "setup.py")]
    digest = hashlib.sha256(repr([inputs, groups, sys.version, CHECKOUT]).encode()).hexdigest()
    stamp = folder / "inputs.sha256"
    if stamp.exists() and stamp.read_text() == digest:
        return
    if folder.exists() and any(folder.iterdir()) and not (folder / "pyvenv.cfg").exists():
        sys.exit(f"{folder} exists and is not a virtual environment.")
    print(f"Installing threadlog into {folder}", file=sys.stderr)
    pip = _new_environment(folder)
    # Compiling every module of every framework takes longer than installing them.
    install = [*pip, "install", "--quiet", "--no-compile", "--constraint", PINS]
    _run([*install, "--editable", *_requirements(groups)])
    stamp.write_text(digest)


def pin() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pip = _new_environment(Path(folder))
        report = Path(folder, "report.json")
        resolve = [*pip, "install", "--quiet", "--dry-run", "--ignore-installed"]
        _run([*resolve, "--report", report, *_requirements(list(PROJECT["dependency-groups"]))])
        resolved = json.loads(report.read_text(encoding="utf-8"))["install"]
    versions = {
        re.sub(r"[-_.]+", "-", item["metadata"]["name"]).lower(): item["metadata"]["version"]
        for item in resolved
    }
    del versions[PROJECT["project"]["name"]]
    lines = [f"{name}=={versions[name]}\n" for name in sorted(versions)]
    PINS.write_text("# Written by `make pins`.\n" + "".join(lines))
    print(f"Pinned {len(lines)} packages in {PINS.name}")


def _requirements(groups: list[str]) -> list[str]:
    if not groups:
        return ["."]
    extras = ",".join(PROJECT["project"]["optional-dependencies"])
    return [f".[{extras}]", *(r for group in groups for r in PROJECT["dependency-groups"][group])]


def _new_environment(folder: Path) -> list[object]:
    """Make an empty environment, and return the command that runs its pip."""
    venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
    python = folder.resolve() / ("Scripts" if os.name == "nt" else "bin") / "python"
    return [python, "-m", "pip", "--disable-pip-version-check"]


def _run(command: list[object]) -> None:
    if status := subprocess.run(list(map(str, command)), cwd=CHECKOUT).returncode:
        sys.exit(status)


if __name__ == "__main__":
    if sys.argv[1:] == ["pin"]:
        pin()
    elif len(sys.argv) > 2 and sys.argv[1] == "create":
        create(Path(sys.argv[2]), sys.argv[3:])
    else:
        sys.exit(__doc__)
