"""Finds the packages and data files to ship. Everything else is in pyproject.toml.

Builds follow ROOTS; type checkers follow the two links in threadlog/. A build must not rely on the
links, because some checkouts (Windows, archives) hold them as small text files.
"""

import os
from pathlib import Path

from setuptools import setup

ROOTS = {
    "threadlog": "threadlog",
    "threadlog.engine": "engine",
    "threadlog.projections": "projections",
}
LINKS = {Path("threadlog/engine"), Path("threadlog/projections")}

# Every folder ships as a package, so that one of data files alone needs no declaration either.
files_by_package = {}
for package, root in ROOTS.items():
    for folder, subfolders, files in os.walk(root):
        subfolders[:] = [name for name in subfolders if not name.startswith((".", "__pycache__"))]
        files_by_package[".".join([package, *Path(folder).relative_to(root).parts])] = [
            name for name in files if not name.startswith(".") and Path(folder, name) not in LINKS
        ]

setup(
    package_dir=ROOTS,
    packages=sorted(files_by_package),
    package_data=files_by_package,
    include_package_data=False,
)
