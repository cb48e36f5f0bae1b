"""Which backend serves a model spec."""

import re
from pkgutil import resolve_name

from helmbench.models.base import Backend
from helmbench.specs.model import ModelSpec

# The first pattern that matches the start of the spec's `model` wins.
# Classes are named, not imported, so that only those in use are loaded: LiteLLM alone takes seconds.
BACKENDS = {
    r"(.*@)?https?://": "direct:Direct",
    r"local(/|$)": "local:Local",
    r"python:": "python:Python",
    r"reference/": "reference:Reference",
    r".": "hosted:Hosted",
}
_DESCRIBED_IN_A_FILE = "chatbot:Chatbot"


def backend_for(spec: ModelSpec) -> Backend:
    matching = (name for pattern, name in BACKENDS.items() if re.match(pattern, spec.model or ""))
    backend: type[Backend] = resolve_name(f"helmbench.models.{next(matching, _DESCRIBED_IN_A_FILE)}")
    return backend(spec)
