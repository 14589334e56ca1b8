"""A folder for a SQLite file whose disk can be made to run out."""

import contextlib
import errno
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path


class Tmpfs:
    """A small file system of its own, which a ballast file fills."""

    kind = "tmpfs"

    def __init__(self, folder):
        self.folder = folder

    @contextlib.contextmanager
    def full(self, writer_pids):
        ballast = self.folder / "ballast"
        try:
            with ballast.open("wb", buffering=0) as file:
                try:
                    while True:
                        file.write(bytes(2**20))
                except OSError as error:
                    if error.errno != errno.ENOSPC:
                        raise
            yield
        finally:
            ballast.unlink()


class SizeLimit:
    """Where nothing can be mounted, the writers may not write past a file's first pages."""

    kind = "file size limit"

    def __init__(self, folder):
        self.folder = folder

    @contextlib.contextmanager
    def full(self, writer_pids):
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        # Not a whole number of pages, so that a write is cut short.
        for pid in writer_pids:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (100_000, usual[1]))
        try:
            yield
        finally:
            for pid in writer_pids:
                resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


@contextlib.contextmanager
def small_disk(megabytes):
    with tempfile.TemporaryDirectory(prefix="threadlog-disk-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
            yield SizeLimit(Path(folder))
            return
        try:
            yield Tmpfs(Path(folder))
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)
