"""The journal of a log that has a redaction hook."""

from threadlog.engine.journal import Journal
from threadlog.engine.redaction.texts import Redactor
from threadlog.engine.store import Store


class RedactingJournal(Journal):
    def __init__(self, store: Store, redactor: Redactor) -> None:
        self._redactor = redactor
        super().__init__(store)

    def _forget_all(self) -> None:
        super()._forget_all()
        self.heads.redactor = self._redactor
