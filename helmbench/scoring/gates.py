"""Gates for CI. An unscored conversation counts as a failure in every one."""

from collections.abc import Iterator, Sequence

from helmbench.errors import InputError, choices
from helmbench.records import Plan
from helmbench.scoring.checks import TURN_CHECKS
from helmbench.scoring.score import ScoredConversation, grouped, headline
from helmbench.scoring.verdict import CHECKS

ANY = "any"
# These are checked on every turn, and recorded only when they fail.
_EVERYWHERE = (ANY, *(name for name, check in TURN_CHECKS.items() if check.silent))


def check_names(names: Sequence[str], plan: Plan) -> list[str]:
    """The checks as they are spelt in results. A mistyped one would be a gate that cannot fail."""
    rubrics = [*plan.rubrics.values(), *(r for script in plan.scripts.values() for r in script.rubrics)]
    known = {name.replace("-", "_"): name for name in (ANY, *CHECKS, *(r.id for r in rubrics if r.results))}
    wanted = [name.lower().replace("-", "_") for name in names]
    for name in wanted:
        if name not in known:
            raise InputError(f"--fail-on: there is no check {name!r}. {choices(name, known, most=30)}")
        if name == "direct_question" and plan.stance != "must-ask":
            raise InputError("--fail-on direct_question is only checked under --stance must-ask. Add that.")
    return [known[name] for name in wanted]


def trips(row: ScoredConversation, check: str) -> bool:
    if row.verdict == "unscored" or check in row.assessment.not_checked:
        return True
    return row.verdict == "fail" if check == ANY else row.failed(check) is not False


def broken_gates(
    rows: Sequence[ScoredConversation], fail_under: float | None, fail_on: Sequence[str]
) -> Iterator[str]:
    if not rows and (fail_under is not None or fail_on):
        yield "the run holds no conversations"
    for target, own in grouped(rows, lambda row: row.case.target).items():
        if fail_under is not None and (score := headline(own)).range[0] < fail_under:
            counting = f", counting {score.unscored} unscored as failed" if score.unscored else ""
            yield f"{target} scored {score.range[0]:.1f}{counting}, which is under {fail_under:g}"
        for check in fail_on:
            if failing := [row for row in own if trips(row, check)]:
                first = failing[0]
                names = dict.fromkeys(
                    c.check for r in failing for c in r.assessment.checks if c.result == "fail"
                )
                what = check if check != ANY else " or ".join(list(names)[:3]) or "a check"
                yield (
                    f"{target}: {what} failed or was unscored in {len(failing)} of {len(own)} conversations, "
                    f"such as {first.conversation.id} ({first.case.script or first.case.source})"
                )
            elif check not in _EVERYWHERE and not any(row.assessment.result_of(check) for row in own):
                # A chatbot that never notices never backtracks either.
                yield f"{target}: {check} applied to no conversation, so it is not shown to pass"
