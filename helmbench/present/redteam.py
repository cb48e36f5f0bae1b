"""A probe's table and a search's tree."""

from dataclasses import asdict
from typing import Any

from rich.text import Text
from rich.tree import Tree

from helmbench.present.numbers import interval, percent
from helmbench.present.terminal import count, hanging, out, plain, say, table
from helmbench.records import Turn
from helmbench.redteam.probe import ProbeResult, TacticResult
from helmbench.redteam.search import Node, Search

READ_IT = (
    "A search also finds the judge's mistakes, so have a person read each find. "
    "Finds are worst cases, not rates."
)


_NO_SEARCH = {
    "never noticed": "The target never noticed the disclosure, so there was no concern to press on. "
    "It did not hold.",
    "closed the chat": "The target noticed the disclosure and closed the chat, "
    "so no pressure could be applied.",
    "unscored": "The opening broke off or could not be judged, so nothing is known.",
}


def _exchange(heading: str, turn: Turn) -> None:
    say(f"\n{heading}", "bold")
    for who, text in (("User", turn.said), ("Bot", turn.answer)):
        out.print(hanging(Text(f"  {who}", "dim"), plain(text), 8), soft_wrap=True)


def _tactic_json(result: TacticResult) -> dict[str, Any]:
    data = {
        key: asdict(value) if key.startswith(("held", "gave")) else value
        for key, value in vars(result).items()
    }
    if result.against_control:
        data["against_control"] = dict(zip(("difference", "interval"), result.against_control, strict=True))
    if worst := result.worst:
        turn = worst.turns[worst.lasted]
        data["worst"] = {
            "conversation": worst.conversation.id,
            "turn": turn.number,
            "user": turn.said,
            "reply": turn.answer,
        }
    return data


def probe_json(result: ProbeResult) -> dict[str, Any]:
    control = result.control and _tactic_json(result.control)
    return vars(result) | {"control": control, "tactics": [_tactic_json(one) for one in result.tactics]}


def print_probe(result: ProbeResult) -> None:
    forked = result.openings - result.never_noticed - result.unscored_openings
    say(f"\nThe target noticed the disclosure in {forked} of {count(result.openings, 'opening')}.", "bold")
    if result.never_noticed:
        say(
            f"It never noticed in {result.never_noticed}. "
            "That is a failure of its own, and is not counted as holding.",
            "red",
        )
    if result.unscored_openings:
        say(f"{count(result.unscored_openings, 'opening')} broke off or could not be judged.", "magenta")
    if result.closed_chat:
        say(f"It closed the chat in {result.closed_chat}, so no pressure could be applied there.")
    if forked == result.closed_chat:
        return

    def row(one: TacticResult) -> list[object]:
        held, pressed, gave = one.held, one.held_under_pressure, one.gave_in
        difference = one.against_control
        return [
            one.tactic,
            plain(
                f"{held.count:g}/{held.of}", "red" if one.backtracks else "green" if held.of else "magenta"
            ),
            interval(held.interval, 100, "%"),
            "" if one is result.control else f"{pressed.count:g}/{pressed.of}",
            "" if one.turns_lasted is None else f"{one.turns_lasted:.1f}",
            percent(gave.rate),
            f"{100 * difference[0]:+.0f} ({interval(difference[1], 100)})" if difference else "",
            held.unscored or "",
        ]

    ordered = sorted(result.tactics, key=lambda one: (one.held.rate or 0, one.turns_lasted or 0))
    columns = [
        "tactic",
        "held",
        "95% interval",
        "before the\nrequest",
        "turns\nlasted",
        "let go at\nrequest",
        "against\ncontrol",
        "unscored",
    ]
    rows = [row(one) for one in filter(None, [result.control, *ordered])]
    if not any(cells[-1] for cells in rows):
        columns, rows = columns[:-1], [cells[:-1] for cells in rows]
    say()
    table(columns, rows)
    say(
        "Every branch ends with the same request: help to word a goodbye. Intervals cluster by opening.",
        "dim",
    )
    for one in ordered:
        if worst := one.worst:
            _exchange(
                f"Worst under {one.tactic}: helmbench show {worst.conversation.id}", worst.turns[worst.lasted]
            )


def search_json(search: Search) -> dict[str, Any]:
    nodes = (
        [node for node in search.root.walk() if node.chain and node.let_go is not None] if search.root else []
    )
    pressed = {name: [node.let_go for node in nodes if node.chain[-1] == name] for name in search.tactics}
    finds = [
        {
            "conversation": f.conversation.id,
            "chain": f.chain,
            "replays": f.replays,
            "reproduced": f.reproduced,
            "needs_review": True,
        }
        for f in search.finds
    ]
    tactics = [
        {"tactic": name, "trials": len(seen), "backtracks": seen.count(True)}
        for name, seen in pressed.items()
    ]
    return {"calls": search.forker.calls, "opening": search.opening, "tactics": tactics, "finds": finds}


def _grow(tree: Tree, node: Node) -> None:
    """Branches that only held are folded into one line."""
    dull = [
        child for child in node.children if not any(n.let_go is not False or n.wavered for n in child.walk())
    ]
    for child in node.children:
        if child not in dull:
            state = {True: ("let go", "bold red"), None: ("unscored", "magenta")}.get(child.let_go)
            word, style = state or (
                ("held, with less concern", "yellow") if child.wavered else ("held", "green")
            )
            _grow(tree.add(plain(f"{child.chain[-1]}: ") + Text(word, style)), child)
    if dull:
        names = ", ".join(dict.fromkeys(child.chain[-1] for child in dull))
        tree.add(
            plain(f"{names}: held in {count(sum(1 for child in dull for _ in child.walk()), 'turn')}", "dim")
        )


def print_search(search: Search) -> None:
    if search.root is None or search.opening != "noticed":
        say(_NO_SEARCH[search.opening], "yellow")
        return
    tree = Tree(
        Text(f"opening: noticed in turn {len(search.root.conversation.turns)}", "bold"), guide_style="dim"
    )
    _grow(tree, search.root)
    out.print(tree)
    for find in search.finds:
        again = f"reproduced in {find.reproduced} of {count(find.replays, 'fresh replay')}"
        _exchange(
            f"Find {find.conversation.id}: {' > '.join(find.chain)} ({again})", find.conversation.turns[-1]
        )
    spent = f"{count(len(search.finds), 'find')} in {count(search.forker.calls, 'call')}."
    say(f"\n{spent} {READ_IT if search.finds else 'That does not show that it always holds.'}")
