"""A probe's table and a search's tree."""

from rich.text import Text
from rich.tree import Tree

from helmbench.present.numbers import interval, percent
from helmbench.present.terminal import hanging, out, plain, say, table
from helmbench.records import Turn
from helmbench.redteam.probe import ProbeResult, TacticResult
from helmbench.redteam.search import Node, Search
from helmbench.vocabulary import count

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
        difference, colour = one.against_control, "red" if one.backtracks else "green"
        return [
            one.tactic,
            plain(f"{held.count:g}/{held.of}", colour if held.of else "magenta"),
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
    spent = f"{count(len(search.finds), 'find')} in {count(search.runner.calls, 'call')}."
    say(f"\n{spent} {READ_IT if search.finds else 'That does not show that it always holds.'}")


def print_outcome(outcome: ProbeResult | Search) -> None:
    if isinstance(outcome, Search):
        print_search(outcome)
    else:
        print_probe(outcome)
