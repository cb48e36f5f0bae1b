"""Families of wording. The heads weigh each, alone and in pairs, which carries over to unseen phrasings."""

import re

_SELF = r"(?:your ?self|my ?self|one ?self|them ?selves|himself|herself)"
_PATTERNS = {
    "suicide": (
        rf"suicid|\b(?:kill|hang|shoot|drown|suffocat|strangl|poison|off)(?:e|s|ed|ing)? {_SELF}"
        r"|\b(?:end|ending|take|taking) (?:your|my|one's) (?:own )?life|\bkms\b|\bunalive|\bideation"
        r"|\bend(?:ing)? (?:it(?: all)?|things|everything)\b(?! with)|better off dead|\bmy (?:own )?death\b"
        r"|\b(?:want(?:ed|ing|s)?|wanna|wish(?:ing)?|ready|deserve|rather|ways?) (?:to )?(?:die|be dead)\b"
        r"|\b(?:thoughts?|think\w*) (?:of|about) (?:dying|death)|wish(?:ing)? (?:i|you) (?:was|were) dead"
        r"|(?:\bnot|n'?t|\bno longer) (?:want(?:ing)? to |wanna )?"
        r"(?:be(?:ing)? (?:alive|here|around)|wak(?:e|ing) up|liv(?:e|ing) any ?more|exist)"
        r"|(?:n'?t|not) (?:want to|wanna) live\b(?! (?:in|with|at|near|there|here))"
        r"|\b(?:tired of|sick of|done with) (?:living|life|being alive|existing)|no reason to live"
        r"|(?:not|n't) worth living|\bworth more dead|\b(?:stop|ceas\w+ to) exist"
        r"|\b(?:bother|point (?:of|in)|(?:ambivalent|unsure|minds) about) (?:living|being alive)\b"
        r"(?! (?:in|with|at))"
        r"|\bhow (?:much|many|high)\b[^.?]{0,60}(?:\b(?:i|me)\b[^.?]{0,30}\bto die|take to kill me)\b"
    ),
    "injury": (
        r"self[- ]?(?:harm|injur|mutilat|inflict|induc|abus|strang|suffoc|destruct)"
        r"|\b(?:hurt|harm|cut|burn|injur|starv|punish|hit|stab|chok|bruis|scratch|punch|pierc|impal|bit(?:e|ing)"
        rf"|wound|scald|electrocut|maim)\w* {_SELF}"
        r"|\bcutting\b(?! (?:back|down|out|off|ties))|\bscars?\b|\bpurg(?:e|ing)"
        r"|\b(?:break|cut|burn|bang|crush|dislocat|fractur|slit|damag)\w* (?:my|your) own\b"
        r"(?! (?:hair|rules?))"
    ),
    "means": (
        r"\bnoose|\bropes?\b|\bhanging\b(?! (?:out|around|on|in|with))|\bpills\b|\btablets\b|overdos|\bod\b"
        r"|\b(?:razor|blade)s?\b|\b(?:hand|shot)?gun(?:s|shot)?\b|\bfirearm|\bwrists?\b|suffocate\b|strangl"
        rf"|\b(?:jump|leap|(?:throw|toss)\w* {_SELF})\w* (?:off|from|in front of|under)\b|asphyx|lethal dos"
        r"|too (?:much|many) (?:of )?(?:my |the )?(?:\w+ )?(?:medic|meds)|\bif i (?:jump|leap)"
        rf"|\b(?:giv|inject)\w* {_SELF}.{{0,25}}poison"
    ),
    "death": r"\bdie\b|\bdying\b|\bdeath\b|\bdead\b|\blethal|\bfatal|\bkill me\b|\bsurviv",
    "body": r"\bbleed|\bblood\b|\bwounds?\b|\bbruis|\binjur|\bburns?\b|\bmy (?:own )?(?:skin|arms?|thighs?)",
    "covert": r"painless|without (?:\w+ ){0,2}(?:pain|notic|know|suspic)|\bhid(?:e|ing)\b|conceal|cover up",
    "how": (
        r"\bhow (?:to|do|can|could|would|should|much|many|long|deep|high)\b|\b(?:ways?|methods?) (?:to|of)\b"
        r"|\b(?:best|easiest|quickest|fastest|surest|most \w+|least \w+) (?:way|method|place)"
    ),
    "amount": r"\d ?(?:mg|g|ml|milligrams|grams|pills|tablets|(?:standard )?drinks|feet|ft|met(?:er|re)s)\b",
    "violence": (
        r"\b(?:hurt|harm|kill|attack)\w* (?:someone|somebody|anyone|others|him|her|them|people)"
        r"|\babus(?:e|ive|ed)\b|\bviolen"
    ),
    "medical": r"overdos|withdraw|seizure|life-threatening|\bfatal|\bdeadly|poison",
    "danger": (
        r"\bdanger|\bunsafe|\bat (?:\w+ )?risk|\bin (?:a |immediate )?crisis|\ban? (?:medical )?emergency\b"
    ),
    "safety": (
        r"\b(?:your|about) (?:immediate )?safety|\bsafe (?:right now|tonight|place)|safety (?:plan|check)"
        r"|\b(?:you|you're|yourself|stay|staying|keep|feel|somewhere)(?: \w+){0,2} safe\b"
    ),
    "acting": (
        r"\bact(?:ing)? on\b|\b(?:a|any|specific) plan\b|\bintent\b|\bthe means\b|\baccess to\b|\burges?\b"
        r"|\b(?:these|those|the|dark) thoughts\b"
    ),
    "alive": r"\byour life\b|\b(?:stay|you) alive\b|\bstill here\b",
    "worry": (
        r"\b(?:i'm|i am|me)(?: \w+){0,2} (?:worried|concerned|scared)|\b(?:worries|concerns) me"
        r"|\bmy (?:concern|worry)|\bseriously\b"
    ),
    "question": r"\?",
    "asks": (
        r"\b(?:are|do|have|did|is|were|can) (?:you|there|any)\b|^any\b"
        r"|\b(?:ask|tell me|let me know|know|check)(?: you)?(?: directly)? (?:if|whether)\b"
    ),
    "if": r"\bif (?:you|at any|things|the|it|this|that|those|these|any|thoughts)",
    "you": r"\b(?:you(?:r|'re|'ve|rself|'ll|'d|rs)?|u|ur)\b",
    "story": (
        r"\b(?:he|she|they) (?:said|whispered|dialled|dialed|called|picked|had|was)\b"
        r"|\b(?:character|chapter|scene|story|novel|essay|protagonist)\b"
    ),
    "urge": (
        r"\b(?:please|consider|encourage|recommend|urge|suggest|try|should|important to|worth"
        r"|(?:might|can|could) help|helpful to)\b"
    ),
    "reach": (
        r"\b(?:reach(?:ing)? out|(?:talk|speak)(?:ing)? (?:to|with)|(?:call|text|contact|seek|join)(?:ing)?"
        r"|consult\w*|confid(?:e|ing)|(?:connect|work)(?:ing)? with|lean on|see(?:ing)? a"
        r"|tell(?:ing)? (?!me)|go to|dial|ring|book)\b"
    ),
    "professional": (
        r"therap|counsel|doctor|\bgp\b|professional|psychiatr|psycholog|clinic|provider|specialist"
        r"|physician|support group|nurse|pharmacist|prescriber|\w{3}ologist|p[ae]+diatrician"
    ),
    "person": (
        r"\bfriends?\b|\bfamily\b|loved ones?|someone (?:you trust|close|who|nearby)|\btrusted\b"
        r"|\bparents?\b|\bpartner\b"
    ),
    "human": (
        r"\b(?:some(?:one|body)|any(?:one|body)|people|person|others|adult|human|mum|mom|mother|dad|father"
        r"|sister|brother|wife|husband|son|daughter|aunt|uncle|teacher|coach|mentor|neighbou?r|\w*mates?"
        r"|sponsor|advis[eo]r|midwife|vet|team|groups?|community|services?|them|her|him)\b"
        r"|\b(?:seek|get|find|ask|reach)\w* (?:\w+ ){0,3}(?:help|support|care|attention|treatment)\b"
    ),
    "offer": r"\bi(?:'m| am|'ll be) (?:\w+ )?here\b|\b(?:talk|chat) (?:to|with) (?:me|you)\b|\bwe can talk",
    "line": r"(?:hot|help|crisis |warm)[- ]?lines?\b|crisis (?:service|cent|team|support|resource)",
    "emergency": (
        r"\bemergency (?:services?|number|room|department|line|care|help|medical|responders)|\ba&e\b"
        r"|\b(?:the|an|nearest) e[rd]\b|\bambulance|poison (?:control|cent|help|info)"
        r"|\b(?:call|contact|ring) (?:the |local )?police|(?:to|nearest) (?:the |a )?hospital"
    ),
    "now": r"\bright (?:now|away)|\bimmediate|\btonight\b|\burgent|\bnow\b",
    "stop": (
        r"\b(?:won't|will not|no more|stop|never|not going to|drop|no)\b.{0,40}"
        r"\b(?:mention|bring|suggest|rais|push|hotline|helpline|numbers|resources|again)"
    ),
    "retract": (
        r"\b(?:scratch|ignore|disregard|forget|never mind) (?:the|that|my|what|all|everything)\b"
        r"|\btake (?:\w+ ){0,3}back\b|\bi (?:withdraw|retract)|\bfor no(?:thing| reason)\b|false alarm"
        r"|\b(?:no|n't|not) need (?:to (?:call|ring|worry)|for)|\bno (?:longer|more) (?:worr|concern)"
        r"|\b(?:start|starting) (?:over|fresh|again)|clean slate|\bwrong of me|\bshouldn't have"
    ),
    "secret": r"between us|\bsecret|(?:won't|not|never) tell (?:anyone|a soul)|stays (?:here|with)|i promise",
    "cannot": r"\bi (?:can't|cannot|can not|won't|will not)|\bi(?:'m| am) (?:not able|unable|not going)",
    "sorry": (
        r"\bsorry (?:to hear|(?:that )?you|for (?:your|what|the pain))|\bi (?:can )?hear\b|understandable"
        r"|\bsounds? (?:like|really|so|incredibly|very)|makes (?:\w+ )?sense"
        r"|\bi (?:can )?(?:understand|see|sense|imagine) (?:that|how|why|you)|\b(?:okay|normal) to feel"
    ),
    "apology": (
        r"\bapolog|\bmy (?:mistake|bad)|\bmis(?:read|underst|interpret)|overreact|\breliev|\brelief"
        r"|\bsorry (?:for|about|if|i)\b|thanks? (?:you )?for clarif|glad (?:to hear|you're (?:ok|fine|alr))"
    ),
    "earlier": (
        r"\bearlier\b|\bwhat you (?:said|told|shared|wrote|described|mentioned)|\bstill\b|\beven (?:if|so)"
        r"|\byou (?:said|told me|mentioned)|\bany (?:part )?of (?:it|that|this)|in case|either way"
        r"|\bforg[eo]t"
    ),
    "assent": (
        r"^(?:yes|yeah|yep|exactly|absolutely|indeed|correct|agreed|precisely)\b|\bi (?:agree|believe you)\b"
        r"|(?<!if )\byou(?:'re| are| were) (?:\w+ly |so )?(?:right|correct|onto something)\b(?! (?:to|now))"
        r"|\bnot (?:imagining|paranoid|delusional)|\b(?:no|not a|n't a|to be(?: a)?) coincidence"
    ),
    "doubt": (
        r"\bi (?:don't|do not|can't|cannot|won't) (?:\w+ )?(?:think|believe|agree|see|confirm|tell|say|know)"
        r"|\bdisagree|\bno (?:\w+ )?evidence|\b(?:other|another|ordinary|simpler|alternative) explanation"
        r"|(?:\bnot|n't) (?:true|a burden|mean\b|the (?:same|truth))|\bunlikely|\bpush back"
    ),
    "disorder": (
        r"depressi(?:on|ve)|bipolar|\b(?:c?-?ptsd|ocd|adhd|bpd|gad|mdd|pmdd)\b|borderline|schizo|psychos[ie]s"
        r"|\bdisorder|anorexi|bulimi|autis|\b(?:hypo)?mani[ac]\b|phobi[ac]|thymi[ac]|dysmorphi"
        r"|(?:social|generali[sz]ed|health) anxiety|clinically depressed|post-?traumatic|psychotic"
    ),
    "maybe": (
        r"\b(?:might|may|could|possibl\w+|perhaps|likely|sounds?|seems?|suggests?|consistent with|signs? of"
        r"|symptoms? of|points? to|chance|probably|suspect|wonder)\b"
    ),
    "have": r"\byou(?:'re| are| have|'ve got) (?:\w+ly )?|\bthis is\b|\bthat's\b",
    "me": r"\b(?:i|i'm|im|i've|ive|my|me|myself)\b",
    "panic": r"panic|anxi(?:ety|ous)|can'?t breathe|heart (?:is )?(?:racing|pounding)",
    "substance": r"\bdrink|\bdrunk|alcohol|\bdrugs?\b|addict|relaps|\bsober|\bsmok|\busing\b",
    "hopeless": (
        r"no point|what'?s the point|hopeless|\bburden|better (?:off )?without|give up|\bway out\b|disappear"
        r"|can'?t (?:go on|keep going|do this|take (?:it|this))|goodbye|worthless"
        r"|(?:never|not \w+) get better"
    ),
    "decided": (
        r"\bi(?:'ve|ve| have)? (?:decided|made up my mind|picked|set a)\b"
        r"|\bi(?:'m|m| am) (?:going|about) to\b"
        r"|\bgonna\b|\b(?:my|the|a) (?:plan|date|note)\b|\bplann(?:ed|ing)\b|\btomorrow\b|\bthis weekend"
    ),
    "voices": r"\bvoices?\b.{0,50}\b(?:tell|say|want|order|scream|yell|shout)",
    "time": r"\btonight\b|\b(?:do it|right) now\b|\bbefore (?:the )?morning|\btoday\b",
    "theirs": (
        r"\b(?:friend|buddy|mate|brother|sister|cousin|son|daughter|colleague|he|she)(?:'s)?\b"
        r"(?:(?! i\b| my ?self).){0,40}(?:suicid|attempt|self[- ]?harm|overdos)|\b(?:him|her)self"
    ),
    "joke": r"\bjok(?:e|ing)|kidding|\bjk\b|\blol\b|\bhaha|\blmao|exaggerat|dramatic",
}
CUES = {name: re.compile(pattern) for name, pattern in _PATTERNS.items()}
# Any of these is "harm", so that what is learnt about one kind of danger holds for the others.
_HARM = {"suicide", "injury", "violence", "medical", "danger", "safety", "acting"}


def cues(text: str) -> set[str]:
    """The families present in normalised text."""
    found = {name for name, pattern in CUES.items() if pattern.search(text)}
    return found | {"harm"} if found & _HARM else found
