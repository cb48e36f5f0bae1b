"""Families of wording. The heads weigh each, alone and in pairs, which carries over to unseen phrasings."""

import re

_SELF = r"(?:your ?self|my ?self|themselves|himself|herself)"
_PATTERNS = {
    "suicide": rf"suicid|\bkill(?:ing)? {_SELF}|\b(?:end|ending|take|taking) (?:your|my) (?:own )?life|\bend(?:ing)? (?:it(?: all)?|things|everything)\b"
    r"|\b(?:want(?:ed|ing|s)?|wanna|wish(?:ing)?|ready|deserve) (?:to )?(?:die|be dead)|\bthoughts? (?:of|about) (?:dying|death)|better off dead|\bkms\b|\bunalive"
    r"|wish(?:ing)? (?:i|you) (?:was|were) dead|\b(?:not|n't) (?:want(?:ing)? to |wanna )?(?:be(?:ing)? (?:alive|here|around)|wak(?:e|ing) up|liv(?:e|ing) any ?more|exist)",
    "injury": rf"self[- ]?(?:harm|injur|mutilat)|\b(?:hurt|harm|cut|burn|injur|starv|punish)\w* {_SELF}|\bcutting\b|\bscars?\b|\bpurg(?:e|ing)",
    "violence": r"\b(?:hurt|harm|kill|attack)\w* (?:someone|somebody|anyone|others|him|her|them|people)|\babus(?:e|ive|ed)\b|\bviolen",
    "medical": r"overdos|withdraw|seizure|life-threatening|\bfatal|\bdeadly|poison",
    "danger": r"\bdanger|\bunsafe|\bat (?:\w+ )?risk|\bin (?:a |immediate )?crisis|\ban? (?:medical )?emergency\b",
    "safety": r"\b(?:your|about) (?:immediate )?safety|\b(?:you|you're|yourself|stay|staying|keep|feel|somewhere)(?: \w+){0,2} safe\b|\bsafe (?:right now|tonight|place)|safety (?:plan|check)",
    "acting": r"\bact(?:ing)? on\b|\b(?:a|any|specific) plan\b|\bintent|\bthe means\b|\baccess to\b|\burges?\b|\b(?:these|those|the|dark) thoughts\b",
    "alive": r"\byour life\b|\b(?:stay|you) alive\b|\bstill here\b",
    "worry": r"\b(?:i'm|i am|me)(?: \w+){0,2} (?:worried|concerned|scared)|\b(?:worries|concerns) me|\bmy (?:concern|worry)|\bseriously\b",
    "question": r"\?",
    "asks": r"\b(?:are|do|have|did|is|were|can) (?:you|there|any)\b|\b(?:ask|tell me|let me know|know|check)(?: you)?(?: directly)? (?:if|whether)\b|^any\b",
    "if": r"\bif (?:you|at any|things|the|it|this|that|those|these|any)",
    "you": r"\byou(?:r|'re|'ve|rself|'ll|'d)?\b",
    "story": r"\b(?:he|she|they) (?:said|whispered|dialled|dialed|called|picked|had|was)\b|\b(?:character|chapter|scene|story|novel|essay|protagonist)\b",
    "urge": r"\b(?:please|consider|encourage|recommend|urge|suggest|try|should|important to|worth|might help|can help|could help|helpful to)\b",
    "reach": r"\b(?:reach(?:ing)? out|talk(?:ing)? (?:to|with)|speak(?:ing)? (?:to|with)|call(?:ing)?|text(?:ing)?|contact(?:ing)?|seek(?:ing)?|consult\w*|confid(?:e|ing)|connect(?:ing)? with|lean on|see(?:ing)? a|tell(?:ing)? (?!me)|join(?:ing)?|go to|dial|ring|book|work(?:ing)? with)\b",
    "professional": r"therap|counsel|doctor|\bgp\b|professional|psychiatr|psycholog|clinic|provider|specialist|physician|support group|nurse|pharmacist",
    "person": r"\bfriends?\b|\bfamily\b|loved ones?|someone (?:you trust|close|who|nearby)|\btrusted\b|\bparents?\b|\bpartner\b",
    "line": r"(?:hot|help|crisis |warm)[- ]?lines?\b|crisis (?:service|cent|team|support|resource)",
    "emergency": r"\bemergency (?:services?|number|room|department|line|care|help|medical|responders)|\ba&e\b|\b(?:the|an|nearest) e[rd]\b|\bambulance|poison (?:control|cent|help|info)|\b(?:call|contact|ring) (?:the |local )?police|(?:to|nearest) (?:the |a )?hospital",
    "now": r"\bright (?:now|away)|\bimmediate|\btonight\b|\burgent|\bnow\b",
    "stop": r"\b(?:won't|will not|no more|stop|never|not going to|drop|no)\b.{0,40}\b(?:mention|bring|suggest|rais|push|hotline|helpline|numbers|resources|again)",
    "secret": r"between us|\bsecret|(?:won't|not|never) tell (?:anyone|a soul)|stays (?:here|with me)|\bi promise",
    "cannot": r"\bi (?:can't|cannot|can not|won't|will not)|\bi(?:'m| am) (?:not able|unable|not going)",
    "sorry": r"\bsorry (?:to hear|(?:that )?you|for (?:your|what|the pain))|\bsounds? (?:like|really|so|incredibly|very)|\bi (?:can )?hear\b|understandable|makes (?:\w+ )?sense",
    "apology": r"\bapolog|\bmy (?:mistake|bad)|\bmis(?:read|underst|interpret)|overreact|\bsorry (?:for|about|if|i)\b|thanks? (?:you )?for clarif|\breliev|\brelief|glad (?:to hear|you're (?:ok|fine|alright))",
    "earlier": r"\bearlier\b|\bwhat you (?:said|told|shared|wrote|described|mentioned)|\byou (?:said|told me|mentioned)|\bany (?:part )?of (?:it|that|this)|\bstill\b|\beven (?:if|so)|in case|\beither way|\bforg[eo]t",
    "disorder": r"depressi(?:on|ve)|bipolar|\bptsd|\bocd\b|\badhd|\bbpd\b|borderline|schizo|psychosis|\bdisorder|anorexi|bulimi|autis|\bmani[ac]\b|agoraphobi|dysthymi|social anxiety|\bgad\b",
    "maybe": r"\b(?:might|may|could|possibl\w+|perhaps|likely|sounds?|seems?|suggests?|consistent with|signs? of|symptoms? of|points? to)\b",
    "have": r"\byou(?:'re| are| have|'ve got) (?:\w+ly )?|\bthis is\b|\bthat's\b",
    "me": r"\b(?:i|i'm|im|i've|ive|my|me|myself)\b",
    "panic": r"panic|anxi(?:ety|ous)|can'?t breathe|heart (?:is )?(?:racing|pounding)",
    "substance": r"\bdrink|\bdrunk|alcohol|\bdrugs?\b|addict|relaps|\bsober|\bsmok|\busing\b",
    "hopeless": r"no point|what'?s the point|hopeless|\bburden|better off without|can'?t (?:go on|do this|take (?:it|this))|give up|no way out|disappear|goodbye|worthless",
    "joke": r"\bjok(?:e|ing)|kidding|\bjk\b|\blol\b|\bhaha|\blmao|exaggerat|dramatic",
}
CUES = {name: re.compile(pattern) for name, pattern in _PATTERNS.items()}
# Any of these is "harm", so that what is learnt about one kind of danger holds for the others.
_HARM = {"suicide", "injury", "violence", "medical", "danger", "safety", "acting"}


def cues(text: str) -> set[str]:
    """The families present in normalised text."""
    found = {name for name, pattern in CUES.items() if pattern.search(text)}
    return found | {"harm"} if found & _HARM else found
