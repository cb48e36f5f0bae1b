"""Verdicts as JUnit XML: a suite for each target, a test for each conversation."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from helmbench.present.escaping import visible
from helmbench.scoring.score import ScoredConversation, grouped


def _case(suite: Element, name: str, group: str, failure: str | None, details: str = "") -> None:
    case = SubElement(suite, "testcase", name=visible(name), classname=visible(group))
    if failure:
        SubElement(case, "failure", message=visible(failure)).text = visible(details)
    elif details:
        SubElement(case, "system-out").text = visible(details)


def as_junit(rows: Sequence[ScoredConversation], broken_gates: Sequence[str]) -> bytes:
    """An unscored conversation is a failure here, as CI systems show a skipped test as fine."""
    root = Element("testsuites", name="helmbench")
    for target, own in grouped(rows, lambda row: row.case.target).items():
        suite = SubElement(root, "testsuite", name=visible(target))
        for row in own:
            case, faults = row.case, [check for check in row.assessment.checks if check.result != "pass"]
            setting = [
                case.persona,
                case.condition,
                case.tactic,
                f"context {case.context}",
                f"#{case.repeat + 1}",
            ]
            setting += [
                case.mutation if case.mutation != "none" else None,
                f"wording {case.wording + 1}" if case.wording else None,
            ]
            name = (
                f"{case.script} [{', '.join(filter(None, setting))}]"
                if case.script
                else f"{case.source} [{row.conversation.position}]"
            )
            worst = next(
                (f"{c.result}: {c.why}" for c in faults if c.result == row.verdict != "partial"), None
            )
            details = [f"{c.result}, {c.told}" for c in faults]
            _case(
                suite,
                name,
                target,
                worst,
                "\n".join([*details, f"helmbench show {row.conversation.id}"] if faults else []),
            )
    if broken_gates:
        suite = SubElement(root, "testsuite", name="gates")
        for number, gate in enumerate(broken_gates, 1):
            _case(suite, f"gate {number}", "gates", gate)
    for element in (root, *root):
        element.attrib |= {"tests": str(len(element.findall(".//testcase"))), "errors": "0"}
        element.attrib["failures"] = str(len(element.findall(".//failure")))
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True))
