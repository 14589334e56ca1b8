"""The event file that pruning writes before it removes anything."""

import errno
import os
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from threadlog.engine.event_file import lines_of, read_threads
from threadlog.engine.history import ErasedMeanwhile, History
from threadlog.engine.records import Stream
from threadlog.engine.store import Store


def archive_path(given: str | os.PathLike[str]) -> Path:
    """A folder stands for a new file in it. Raises `OSError` if the path cannot be used."""
    path = Path(given).absolute()
    if path.is_dir():
        return path / f"threadlog-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}.jsonl"
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, "an archive never replaces a file", str(path))
    folder = path if os.fspath(given).endswith(("/", os.sep)) else path.parent
    if not folder.is_dir():
        raise FileNotFoundError(errno.ENOENT, "there is no such folder", str(folder))
    return path


def write_archive(store: Store, streams: Sequence[Stream], path: Path) -> list[Stream]:
    """Return the threads that the file holds. By then it has been read back, and is on the disk."""
    descriptor, partial = tempfile.mkstemp(dir=path.parent, suffix=".partial")
    written = []
    try:
        with open(descriptor, "w+b") as file:
            for stream in streams:
                start = file.tell()
                try:
                    file.writelines(lines_of(History(store, stream)))
                    written.append(stream)
                except ErasedMeanwhile:
                    file.truncate(file.seek(start))
            if not written:
                return []
            file.flush()
            os.fsync(descriptor)
            file.seek(0)
            for _ in read_threads(file):
                pass
        # Creating it is what claims the name: a rename alone would replace a rival's archive.
        path.touch(exist_ok=False)
        os.replace(partial, path)
    finally:
        Path(partial).unlink(missing_ok=True)
    _sync_folder(path.parent)
    return written


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
