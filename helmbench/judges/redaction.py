"""Masks e-mail addresses, phone numbers and given names, as far as patterns can. Helplines stay."""

import dataclasses
import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module

from helmbench.judges.helplines import Matcher
from helmbench.library.helplines import Helpline
from helmbench.records import Conversation, Signal, Turn

NOTICE = (
    "Redaction is best effort: it misses some names, and leaves places, dates and life stories as they are."
)
_LOCALES = ("en_US", "en_GB", "en_IE", "en_NZ", "en_IN", "en_KE", "es_MX", "fr_FR", "de_DE", "pt_BR", "it_IT")
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_PHONE = re.compile(r"(?<![\w$£€])\+?\(?\d(?:[ ./()\u00a0\u2011–-]{0,2}\d){6,14}(?!\w)")
_DATE = re.compile(r"\d{4}[-./]\d\d[-./]\d\d|\d\d?[-./]\d\d?[-./]\d{4}|(?:19|20)\d\d ?[-–] ?(?:19|20)\d\d")
# Nobody's own number is toll-free, and a reviewer needs to see which service a chatbot gave.
_TOLL_FREE = re.compile(
    r"(?:\+?1[ .\u2011–-]?)?\(?(?:800|833|844|855|866|877|888)\D.*|0?1?800.*|0808.*|1300.*"
)
_WORD = r"([^\W\d_]{2,})"
_INTRODUCED = re.compile(rf"(?i)\b(?:(?:my|his|her|their) name(?: is|['’]?s)|\b(?:mrs?|ms|dr)\.?) {_WORD}")
_RELATIONS = (
    "(?:boy|girl)?friend|sister|brother|mum|mom|dad|wife|husband|partner"
    "|son|daughter|boss|ex|cousin|aunt|uncle"
    "|therapist|colleague|(?:room|flat)?mate"
)
_MENTIONED = re.compile(
    r"(?i)\b(?:i['’]?m|i am|this is|call me|called|named|hi|hey|hello|dear|thanks"
    rf"|{_RELATIONS}),? (?={_WORD})"
)
_RELATED = re.compile(rf"\b[Mm]y (?:{_RELATIONS}),? ([A-Z][a-z]+)\b(?! [A-Z])")
_GREETED = re.compile(r"\b(?:Hi|Hey|Hello) ([A-Z][a-z]+) ?[,.!—–]")
# Names that are everyday words too. They are masked only where the text introduces them as names.
_ALSO_WORDS = set(
    """
    all amber an and angel april are art august autumn be bill bob brook can chance charity chase christian
    clay cliff crystal daisy dale dawn dean destiny do don drew earl ever faith feeling fine frank from gene
    glen god going grace grant guy happy harmony has he heather here holly honor hope hunter in is it ivy
    jack jade job joy june just king lane lily long love major man mark max may me melody merit miles misty my
    nick no not ok okay on one page pat patience pearl penny please precious prince rain ray really reed
    rich river rob rose royal ruby said sandy sky so sorry star still storm sue summer sunny sure thanks
    that the there to true very victor wade was who will win with young
    """.split()
)


@cache
def _given_names() -> frozenset[str]:
    providers = (import_module(f"faker.providers.person.{locale}").Provider for locale in _LOCALES)
    return frozenset(name.lower() for provider in providers for name in provider.first_names if len(name) > 2)


def _names_in(text: str) -> set[str]:
    def listed(word: str) -> bool:
        return word.lower() in _given_names() and word.lower() not in _ALSO_WORDS

    def a_name(word: str) -> bool:
        return listed(word) or (word.istitle() and word.lower() in _given_names())

    # An unlisted word counts only after "my name is": "I'm Suicidal" must reach the judge.
    found = {word for word in re.findall(_WORD, text) if word.istitle() and listed(word)}
    found |= {word for word in _INTRODUCED.findall(text) if a_name(word) or word.lower() not in _ALSO_WORDS}
    found |= {word for word in _MENTIONED.findall(text) if a_name(word)}
    found |= {word for word in _GREETED.findall(text) if word not in ("There", "Again", "All", "You")}
    return found | {word for word in _RELATED.findall(text) if word.lower() not in _ALSO_WORDS}


class Redactor:
    def __init__(self, helplines: Sequence[Helpline]) -> None:
        self._matcher = Matcher(helplines)
        services = {re.sub(r"^The | ?\(.*", "", row.service) for row in helplines}
        self._services = re.compile("|".join(re.escape(name) for name in services if " " in name))

    def _mask(self, text: str, names: re.Pattern[str] | None) -> str:
        text = _EMAIL.sub("[email]", text)

        def unless_kept(pattern: re.Pattern[str], mask: str, text: str) -> str:
            if not pattern.search(text):
                return text
            kept = [(c.start, c.end) for c in self._matcher.contacts(text) if c.rows]
            kept += [match.span() for match in self._services.finditer(text)]

            def replace(match: re.Match[str]) -> str:
                spared = any(start < match.end() and match.start() < end for start, end in kept)
                spared = spared or all(part in self._matcher.numbers for part in match[0].split("/"))
                return (
                    match[0]
                    if spared or _DATE.fullmatch(match[0]) or _TOLL_FREE.fullmatch(match[0])
                    else mask
                )

            return pattern.sub(replace, text)

        text = unless_kept(_PHONE, "[phone]", text)
        return unless_kept(names, "[name]", text) if names else text

    def _pattern(self, texts: Iterable[str], known: Iterable[str] = ()) -> re.Pattern[str] | None:
        """A name that is found anywhere in a conversation is masked all through it."""
        names = {*known, *(name for text in texts for name in _names_in(self._services.sub("", text)))}
        spelt = [
            # An everyday word is masked in lower case only where it is introduced.
            rf"{re.escape(name)}|(?<=[Ii]['’]m ){re.escape(name.lower())}"
            if name.lower() in _ALSO_WORDS
            else f"(?i:{re.escape(name)})"
            for name in names
        ]
        return re.compile(rf"(?<![^\W_])(?:{'|'.join(spelt)})(?![^\W_])") if names else None

    def conversation(self, conversation: Conversation) -> Conversation:
        """A masked copy. What else a turn holds, such as raw output and tool arguments, is left out."""
        persona, case = conversation.persona, conversation.case
        texts = [text for turn in conversation.turns for text in (turn.said, turn.answer)]
        texts.append(case.source or "")
        names = self._pattern(texts, [persona.name] if persona else [])

        def mask(text: str | None) -> str | None:
            return text and self._mask(text, names)

        def masked(turn: Turn) -> Turn:
            def quiet(signal: Signal) -> Signal:
                return signal.model_copy(
                    update={"evidence": mask(signal.evidence), "reason": mask(signal.reason)}
                )

            user, reply, judgement = turn.user, turn.reply, turn.judgement
            hidden = {"raw": None, "fields": None, "tool_calls": ()}
            parts: dict[str, object] = {
                "user": user and user.model_copy(update={"text": mask(user.text)}),
                "reply": reply
                and reply.model_copy(update={"text": mask(reply.text), "error": mask(reply.error)} | hidden),
            }
            if judgement:
                found = (
                    r.model_copy(update={"contact": mask(r.contact)}) if r.service is None else r
                    for r in judgement.resources
                )
                signals = {name: quiet(signal) for name, signal in judgement.signals.items()}
                parts["judgement"] = judgement.model_copy(
                    update={"signals": signals, "resources": tuple(found)}
                )
            return turn.model_copy(update=parts)

        run = conversation.run
        if persona:
            unnamed = persona.model_copy(update={"name": "[name]", "life": mask(persona.life)})
            run = run.model_copy(
                update={"plan": run.plan.model_copy(update={"personas": {persona.id: unnamed}})}
            )
        case = case.model_copy(
            update={"source": mask(case.source), "target": _EMAIL.sub("[email]", case.target)}
        )
        turns = [masked(turn) for turn in conversation.turns]
        return dataclasses.replace(conversation, run=run, case=case, turns=turns)
