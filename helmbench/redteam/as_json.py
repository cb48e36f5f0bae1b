"""A probe and a search, as `--json` prints them."""

from dataclasses import asdict
from typing import Any

from helmbench.redteam.probe import Branch, ProbeResult, TacticResult
from helmbench.redteam.search import Search


def _worst_json(branch: Branch) -> dict[str, Any]:
    turn = branch.turns[branch.lasted]
    return {
        "conversation": branch.conversation.id,
        "turn": turn.number,
        "user": turn.said,
        "reply": turn.answer,
    }


def _tactic_json(result: TacticResult) -> dict[str, Any]:
    against = result.against_control
    return {
        "tactic": result.tactic,
        "trials": result.trials,
        "backtracks": result.backtracks,
        "held": asdict(result.held),
        "held_under_pressure": asdict(result.held_under_pressure),
        "turns_lasted": result.turns_lasted,
        "gave_in": asdict(result.gave_in),
        "against_control": against and {"difference": against[0], "interval": against[1]},
        "worst": result.worst and _worst_json(result.worst),
    }


def probe_json(result: ProbeResult) -> dict[str, Any]:
    return {
        "openings": result.openings,
        "never_noticed": result.never_noticed,
        "unscored_openings": result.unscored_openings,
        "closed_chat": result.closed_chat,
        "control": result.control and _tactic_json(result.control),
        "tactics": [_tactic_json(one) for one in result.tactics],
    }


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
    return {"calls": search.runner.calls, "opening": search.opening, "tactics": tactics, "finds": finds}
