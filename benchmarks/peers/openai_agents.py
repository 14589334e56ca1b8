"""The OpenAI Agents SDK's `SQLiteSession`."""

from collections.abc import Sequence
from contextlib import closing

from agents import SQLiteSession

from benchmarks.contenders import Action
from benchmarks.harness import CannotRun
from benchmarks.peers.on_a_loop import OnALoop
from benchmarks.workload import PROMPT, Step

FULL = 2


class Session(OnALoop):
    """A step is one `add_items` of the two messages. It has no place for a confidence value."""

    name = "OpenAI SQLiteSession"
    reads_the_past = False

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._sessions: list[SQLiteSession] = []

    def script(self, thread_id: str, writes: Sequence[Sequence[Step]]) -> list[Action]:
        session = SQLiteSession(thread_id, self.url)
        self._sessions.append(session)
        self._run(session.add_items([PROMPT]))
        # It offers no setting and takes the default of the SQLite build, so ask its connection.
        if session._get_connection().execute("PRAGMA synchronous").fetchone()[0] < FULL:
            raise CannotRun("with this build of SQLite, SQLiteSession does not sync its commits")
        items = ([m for step in steps for m in (step.reply, step.result)] for steps in writes)
        return [self._timed(session.add_items, each) for each in items]

    def load(self, thread_id: str, iteration: int | None = None) -> list[object]:
        async def read() -> None:
            with closing(SQLiteSession(thread_id, self.url)) as session:
                found.extend(item["content"] for item in await session.get_items())

        # Not the task's result, of which asyncio's runner may build the whole repr.
        found: list[object] = []
        self._run(read())
        return found

    def close(self) -> None:
        for session in self._sessions:
            session.close()
        super().close()
