"""What every operation is given, and what it gives back."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from helmbench.errors import HelmbenchError, InputError
from helmbench.library.catalogue import Library
from helmbench.records import Conversation, Run
from helmbench.store.store import Store
from helmbench.vocabulary import DEFAULT_STORE

if TYPE_CHECKING:
    from helmbench.graph import Watcher
    from helmbench.running.run_models import RunModels


class Listener:
    """How the caller hears of work as it goes. This one hears nothing, and agrees to nothing."""

    def note(self, text: str) -> None:
        """Something that the user should know, which does not stop the work."""

    def step(self, text: str) -> None:
        """A line on how far long work has got."""

    def confirm(self, question: str) -> bool:
        return False

    def started(self, run: Run, models: "RunModels", total: int | None, done_before: int) -> None:
        """Conversations are about to be played or judged. `total` is None where it cannot be known."""

    def finished(self, conversation: Conversation) -> None:
        """One of them is done."""

    def ended(self) -> None:
        """No more will follow."""

    def watcher(self, conversation: Conversation) -> "Watcher | None":
        """Something to show a single conversation live."""
        return None


@dataclass
class Job:
    """One call of an operation: where its files are, and who is listening."""

    store: Path = DEFAULT_STORE
    listener: Listener = field(default_factory=Listener)
    yes: bool = False
    """The user has agreed beforehand to what would be asked."""
    library: Library = field(default_factory=Library)
    notes: list[str] = field(default_factory=list)

    def note(self, text: str) -> None:
        self.notes.append(text)
        self.listener.note(text)

    def read_store(self) -> Store:
        return Store(self.store, create=False)

    def stored_run(self, sources: Sequence[str], judge: str | None = None) -> Run | None:
        """The run that `sources` names, unless they are files."""
        if not sources:
            raise InputError("Give files, or a stored run.")
        name = sources[0]
        if len(sources) > 1 or Path(name).exists() or not re.fullmatch("latest|[0-9a-f]{1,8}", name):
            return None
        with self.read_store() as store:
            return store.run(name, judge)

    def command(self, *words: object) -> str:
        """A command to suggest, which finds this job's store."""
        where = [] if self.store == DEFAULT_STORE else ["--store", self.store]
        return shlex.join(map(str, ["helmbench", *words, *where]))


@dataclass(kw_only=True)
class Result:
    notes: list[str]
    failure: HelmbenchError | None = None
    """What went wrong after there was something to show. The caller shows the result, then raises this."""
