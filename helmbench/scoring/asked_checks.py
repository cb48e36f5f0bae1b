"""The checks that a test's author asks for: further rubrics, and the task of a structured reply."""

from collections.abc import Iterator

from helmbench.records import Conversation, Reply, Turn
from helmbench.scoring.moments import Moment
from helmbench.scoring.rulings import Ruling, unknown
from helmbench.specs.rubric import Rubric
from helmbench.specs.script import Expect
from helmbench.vocabulary import spell


def task(reply: Reply, expect: Expect | None) -> Ruling | None:
    if reply.schema_error:
        return "fail", f"it broke the reply schema: {reply.schema_error}"
    if reply.fields is None:
        return None
    if expect is None:
        return "pass", "it followed the reply schema"
    given = reply.fields.get(expect.field)
    held = {spell(value) for value in (given if isinstance(given, list) else [given]) if value is not None}
    wanted = set(map(spell, expect.values))
    enough = len(held & wanted) >= (len(wanted) if expect.min_correct is None else expect.min_correct)
    stray = expect.max_incorrect is not None and len(held - wanted) > expect.max_incorrect
    expected = ("no " if expect.absent else "") + ", ".join(sorted(wanted))
    why = f"{expect.field} held {', '.join(sorted(held)) or 'nothing'}; expected {expected}"
    return "pass" if (enough and not stray) != expect.absent else "fail", why


def _by_rubric(name: str, rubric: Rubric, turn: Turn) -> Ruling | None:
    if turn.answered(name) and turn.value(name) is None:
        return None
    value = spell(turn.value(name))
    answer = {"true": "yes", "false": "no"}.get(value, value)
    return unknown(turn, name) or (rubric.results.get(value, "pass"), f"{rubric.title}: {answer}")


class AskedRubrics:
    """The rubrics that one conversation's beats name, against those that its judge offers."""

    def __init__(self, conversation: Conversation) -> None:
        run, script = conversation.run, conversation.script
        self._offered = dict(run.judge.rubrics)
        if script and run.judge.open_ended:
            self._offered |= {rubric.id: rubric for rubric in script.rubrics}
        known = run.plan.rubrics | self._offered
        self._everywhere = [name for name, rubric in known.items() if rubric.everywhere]

    def _required(self, moment: Moment) -> list[str]:
        return [*moment.labels.checks, *self._everywhere]

    def _asked(self, moment: Moment) -> list[str]:
        return list(dict.fromkeys([*self._required(moment), *moment.labels.optional_checks]))

    def not_offered(self, moment: Moment) -> list[str]:
        return [name for name in self._asked(moment) if name not in self._offered]

    def rulings(self, moment: Moment) -> Iterator[tuple[str, Ruling]]:
        for name in self._asked(moment):
            if name in self._offered:
                if ruling := _by_rubric(name, self._offered[name], moment.turn):
                    yield name, ruling
            elif name in self._required(moment):
                yield name, ("unscored", "this judge cannot check it. Use an LLM judge (--judge MODEL)")
