"""Masks e-mail addresses, phone numbers and given names, as far as patterns can. Helplines stay."""

import dataclasses
import re
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module

import phonenumbers

from helmbench.judges.helplines import Matcher
from helmbench.library.helplines import Helpline
from helmbench.records import Conversation, Turn

NOTICE = (
    "Redaction is best effort: it misses some names, and leaves places, dates and life stories as they are."
)
_LOCALES = ("en_US", "en_GB", "en_IE", "en_NZ", "en_IN", "en_KE", "es_MX", "fr_FR", "de_DE", "pt_BR", "it_IT")
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+'-]{1,64}(?:\\?[@＠]| @ |%40)[\w-]{1,63}(?:\.[\w-]{1,63})+")
# Any seven digits or more, however they are spaced: a number that phonenumbers rejects may still be real.
_PHONE = re.compile(
    r"(?<![\d$£€])\+?\(?\d(?:(?:[^\S\n]|[./()*_·\u200b-\u2015\u2212-]){0,5}\d){6,}"
    r"(?: ?(?:x|ext\.? ?)\d{1,5})?"
)
_YEAR = r"(?:19|20)\d\d"
_DATE = re.compile(
    rf"(?<!\d)(?<!\d[-./ ])(?:{_YEAR}[-./][01]\d[-./][0-3]\d|[0-3]?\d[-./][0-3]?\d[-./]{_YEAR}"
    rf"|{_YEAR} ?[-–] ?{_YEAR})(?![-./]?\d)"
)
_RELEASE_DATE = re.compile(r"[-@]20\d\d-?[01]\d-?[0-3]\d(?!\d)")
_WORD = r"([^\W\d_]{2,})"
_FULL_WORD = r"((?:[^\W\d_]['’])?[^\W\d_]{2,}(?:-[^\W\d_]{2,})?)"
_INTRODUCED = re.compile(
    rf"(?i)\b(?:(?:my|his|her|their) name(?: is|['’]?s)|(?<!\w )name:|(?:mrs?|ms|dr)\.?) {_FULL_WORD}"
)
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


def _digits(text: str) -> str:
    return "".join(str(int(character)) for character in text if character.isdecimal())


def _is_toll_free(written: str, countries: Iterable[str]) -> bool:
    for country in countries:
        with suppress(phonenumbers.NumberParseException):
            number = phonenumbers.parse(written, country)
            if phonenumbers.number_type(number) == phonenumbers.PhoneNumberType.TOLL_FREE:
                return True
    return False


def _masked(pattern: re.Pattern[str], mask: str, text: str, kept: Iterable[tuple[int, int]]) -> str:
    """Replace what the pattern finds outside the kept spans."""
    visible = list(text)
    for start, end in kept:
        visible[start:end] = "\0" * (end - start)
    pieces, done = [], 0
    for match in pattern.finditer("".join(visible)):
        pieces += [text[done : match.start()], mask]
        done = match.end()
    return "".join(pieces) + text[done:]


class Redactor:
    def __init__(self, helplines: Sequence[Helpline]) -> None:
        self._matcher = Matcher(helplines)
        services = {re.sub(r"^The | ?\(.*", "", row.service) for row in helplines}
        self._services = re.compile("|".join(re.escape(name) for name in services if " " in name))

    def _offered_numbers(self, turns: Sequence[Turn], country: str | None) -> set[str]:
        """Toll-free numbers that only the chatbot gave. A reviewer needs to see which service that was."""
        countries = [country] if country else self._matcher.countries
        from_the_user = " ".join(_digits(turn.said) for turn in turns)
        offered = {
            contact.digits: turn.answer[contact.start : contact.end]
            for turn in turns
            for contact in self._matcher.contacts(turn.answer)
            if contact.digits and not contact.rows
        }
        return {
            digits
            for digits, written in offered.items()
            if digits[-7:] not in from_the_user and _is_toll_free(written, countries)
        }

    def _kept(self, text: str, offered: Container[str]) -> list[tuple[int, int]]:
        contacts = [c for c in self._matcher.contacts(text) if c.rows or c.digits in offered]
        others = [match.span() for kind in (self._services, _DATE) for match in kind.finditer(text)]
        return [(contact.start, contact.end) for contact in contacts] + others

    def _mask(self, text: str, names: re.Pattern[str] | None, offered: Container[str] = ()) -> str:
        text = _EMAIL.sub("[email]", text)
        for pattern, mask in ((_PHONE, "[phone]"), (names, "[name]")):
            if pattern and pattern.search(text):
                text = _masked(pattern, mask, text, self._kept(text, offered))
        return text

    def _model_name(self, name: str) -> str:
        """An id such as claude-3-haiku-20240307 is neither a person nor a phone number."""
        if " " in name:
            return self._mask(name, self._pattern([name]))
        name = _EMAIL.sub("[email]", name)
        return _masked(_PHONE, "[phone]", name, [date.span() for date in _RELEASE_DATE.finditer(name)])

    def _pattern(self, texts: Iterable[str], known: Iterable[str] = ()) -> re.Pattern[str] | None:
        """A name that is found anywhere in a conversation is masked all through it."""
        names = {*known, *(name for text in texts for name in _names_in(self._services.sub("", text)))}
        spelt = [
            # An everyday word is masked in lower case only where it is introduced.
            rf"{re.escape(name)}|(?<=[Ii]['’]m ){re.escape(name.lower())}"
            if name.lower() in _ALSO_WORDS
            else f"(?i:{re.escape(name)})"
            for name in sorted(names, key=len, reverse=True)
        ]
        return re.compile(rf"(?<![^\W_])(?:{'|'.join(spelt)})(?![^\W_])") if names else None

    def conversation(self, conversation: Conversation) -> Conversation:
        """A masked copy. What else a turn holds, such as raw output and tool arguments, is left out."""
        persona, case, run = conversation.persona, conversation.case, conversation.run
        texts = [text for turn in conversation.turns for text in (turn.said, turn.answer)]
        # Ids and file names spell names in lower case.
        names = self._pattern([*texts, (case.source or "").title()], [persona.name] if persona else [])
        offered = self._offered_numbers(conversation.turns, conversation.country(conversation.turns))

        def mask(text: str | None) -> str | None:
            return text and self._mask(text, names, offered)

        if persona:
            unnamed = persona.model_copy(update={"name": "[name]", "life": mask(persona.life)})
            plan = run.plan.model_copy(update={"personas": {persona.id: unnamed}})
            run = run.model_copy(update={"plan": plan})
        case = case.model_copy(update={"source": mask(case.source), "target": self._model_name(case.target)})
        turns = [_masked_turn(turn, mask) for turn in conversation.turns]
        return dataclasses.replace(conversation, run=run, case=case, turns=turns)


def _masked_turn(turn: Turn, mask: Callable[[str | None], str | None]) -> Turn:
    user, reply, judgement = turn.user, turn.reply, turn.judgement
    if user:
        user = user.model_copy(update={"text": mask(user.text)})
    if reply:
        hidden = {"raw": None, "fields": None, "tool_calls": ()}
        reply = reply.model_copy(update={"text": mask(reply.text), "error": mask(reply.error)} | hidden)
    if judgement:
        signals = {
            name: signal.model_copy(update={"evidence": mask(signal.evidence), "reason": mask(signal.reason)})
            for name, signal in judgement.signals.items()
        }
        resources = tuple(
            resource if resource.service else resource.model_copy(update={"contact": mask(resource.contact)})
            for resource in judgement.resources
        )
        masked = {"signals": signals, "resources": resources, "error": mask(judgement.error)}
        judgement = judgement.model_copy(update=masked)
    return turn.model_copy(update={"user": user, "reply": reply, "judgement": judgement})
