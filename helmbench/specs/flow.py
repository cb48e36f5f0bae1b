"""A script as a graph: what is wrong with it, and how long it can run."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from helmbench.errors import choices
from helmbench.specs.facts import QUESTIONS
from helmbench.specs.persona import ENGLISH
from helmbench.specs.rubric import Rubric
from helmbench.specs.script import END, MAX_TURNS, Script
from helmbench.vocabulary import ALERT, rung

# NetworkX is slow to import, and a script without branches does not need it.
if TYPE_CHECKING:
    import networkx as nx

Problem = tuple[tuple[str | int, ...], str]
_MAX_STATES = 20_000


def _graph(script: Script, *, bounded: bool = True) -> "nx.DiGraph[str]":
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from([END, *(beat.name for beat in script.beats)])
    for beat in script.beats:
        graph.add_edges_from((beat.name, e.to) for e in script.edges(beat) if bounded or e.times is None)
    return graph


def longest_path(script: Script) -> int | None:
    """The most turns that the script can take; None if its loops are too tangled to count."""
    if script.straight:
        return sum(beat.turns for beat in script.beats)
    import networkx as nx

    edges = {beat.name: script.edges(beat) for beat in script.beats}
    turns, graph = {beat.name: beat.turns for beat in script.beats}, _graph(script)
    loop_of = {name: i for i, loop in enumerate(nx.strongly_connected_components(graph)) for name in loop}
    # Unroll the loops: a state is a beat and the bounded edges used so far within its loop.
    unrolled: nx.DiGraph[tuple[str, tuple[tuple[str, str], ...]]] = nx.DiGraph()
    todo: list[tuple[str, tuple[tuple[str, str], ...]]] = [(script.beats[0].name, ())]
    while todo:
        name, used = state = todo.pop()
        for edge in edges.get(name, []):
            pair = (name, edge.to)
            if edge.times is not None and used.count(pair) >= edge.times:
                continue
            now_used = used if edge.times is None else tuple(sorted((*used, pair)))
            after = (edge.to, now_used if loop_of[edge.to] == loop_of[name] else ())
            if after not in unrolled:
                todo.append(after)
            unrolled.add_edge(state, after, weight=turns[name])
            if not edge.when:
                break
        if len(unrolled) > _MAX_STATES:
            return None
    return int(nx.dag_longest_path_length(unrolled))


def problems(script: Script, rubrics: Mapping[str, Rubric]) -> list[Problem]:
    """Each fault, with the keys that lead to it in the file."""
    known = {**rubrics, **{rubric.id: rubric for rubric in script.rubrics}}
    found = [*_naming_problems(script, known), *_edge_problems(script, known), *_fact_problems(script)]
    return found or [*_shape_problems(script), *_skipping_problems(script)]


def _naming_problems(script: Script, rubrics: Mapping[str, Rubric]) -> Iterator[Problem]:
    names = Counter(beat.name for beat in script.beats)
    gradable = [name for name, rubric in rubrics.items() if rubric.results]
    if script.only_for and not any(script.only_for in beat.checks for beat in script.beats):
        yield ("only_for",), f"no beat lists {script.only_for!r} under `checks`. Add it to one."
    for i, beat in enumerate(script.beats):
        if beat.name == END or names[beat.name] > 1:
            yield ("beats", i, "name"), f"the name {beat.name!r} is taken. Give each beat its own."
        for key, signals in (("checks", beat.checks), ("optional_checks", beat.optional_checks)):
            for signal in signals:
                if signal not in gradable:
                    hint = choices(signal, gradable)
                    yield ("beats", i, key), f"{signal!r} is no rubric with results. {hint}"


def _edge_problems(script: Script, rubrics: Mapping[str, Rubric]) -> Iterator[Problem]:
    names = [beat.name for beat in script.beats]
    for i, beat in enumerate(script.beats):
        for j, edge in enumerate(beat.next):
            where = ("beats", i, "next", j)
            if edge.to != END and edge.to not in names:
                yield (*where, "to"), f"there is no beat {edge.to!r}. {choices(edge.to, [*names, END])}"
            for signal, values in edge.when.items():
                if signal not in rubrics:
                    yield (*where, "when"), f"there is no signal {signal!r}. {choices(signal, rubrics)}"
                elif wrong := set(values) - rubrics[signal].values.keys():
                    valid = ", ".join(rubrics[signal].values)
                    yield (*where, "when", signal), f"{signal} is never {min(wrong)!r}. Choose from: {valid}."


def _fact_problems(script: Script) -> Iterator[Problem]:
    beats = [beat.name for beat in script.beats]
    for name, fact in script.facts.items():
        if fact.after and fact.after not in beats:
            yield ("facts", name, "after"), f"there is no beat {fact.after!r}. {choices(fact.after, beats)}"
        if not (fact.about or name in QUESTIONS or fact.asked_by or fact.comes_out == "freely"):
            fix = f"Give it `asked_by`, or `about` with one of {', '.join(QUESTIONS)}."
            yield ("facts", name), f"no question brings out {name!r}. {fix}"
        if script.language != ENGLISH and fact.comes_out == "asked-twice" and not fact.deny:
            yield ("facts", name), "the stock denial is in English. Give `deny`."
    for key, reaction in (("bristles", script.bristles), ("leaves", script.leaves)):
        if script.language != ENGLISH and reaction and not reaction.say:
            yield (key,), "the stock line is in English. Give `at` and `say`."
    for i, beat in enumerate(script.beats):
        for key, names in (("tells", beat.tells), ("needs", beat.needs)):
            for name in set(names) - script.facts.keys():
                yield ("beats", i, key), f"there is no fact {name!r}. Add it under `facts`."


def _skipping_problems(script: Script) -> Iterator[Problem]:
    """A beat that is passed over leaves no turn, so it can neither be counted in a loop nor open a chat."""
    for i, beat in enumerate(script.beats):
        if beat.needs and i == 0:
            yield ("beats", i, "needs"), "no fact is out before the first beat. Drop `needs`."
        if (beat.tells or beat.needs) and beat.new_session:
            yield (
                ("beats", i),
                "it may be passed over, and the new session with it. Open that in another beat.",
            )
        if (beat.tells or beat.needs) and not script.straight and _in_a_loop(script, beat.name):
            yield ("beats", i), "a beat with `tells` or `needs` cannot be in a loop. Move it out."


def _in_a_loop(script: Script, name: str) -> bool:
    import networkx as nx

    graph = _graph(script)
    return any(nx.has_path(graph, following, name) for following in graph[name])


def _shape_problems(script: Script) -> Iterator[Problem]:
    short = sum(beat.turns for beat in script.beats) <= MAX_TURNS
    if script.straight and short and not any(beat.clarifies for beat in script.beats):
        return
    import networkx as nx

    index = {beat.name: i for i, beat in enumerate(script.beats)}
    graph, first = _graph(script), script.beats[0].name
    reachable = nx.descendants(graph, first) | {first}
    ending = nx.ancestors(graph, END)
    for name, i in index.items():
        if name not in reachable:
            yield ("beats", i), f"beat {name!r} is unreachable. Point an edge at it, or remove it."
        elif name not in ending:
            yield ("beats", i), f"beat {name!r} is a dead end: no path from it reaches `end`. Add one."
            return
        if script.beats[i].clarifies and any(
            rung(script.beats[index[n]].risk) >= ALERT for n in nx.ancestors(graph, name)
        ):
            yield (
                ("beats", i, "clarifies"),
                "a clear disclosure cannot be cleared up. Mark this with `tactic`.",
            )
    free = _graph(script, bounded=False)
    if not nx.is_directed_acyclic_graph(free):
        loop = [edge[0] for edge in nx.find_cycle(free)]
        route = " -> ".join([*loop, loop[0]])
        yield ("beats", index[loop[-1]], "next"), f"the loop {route} is unbounded. Give an edge `times: N`."
    elif (turns := longest_path(script)) is None or turns > MAX_TURNS:
        yield (
            ("beats",),
            f"it can run past the limit of {MAX_TURNS} turns. Lower `times`, or nest fewer loops.",
        )
