"""Self-contained pages. Templates escape everything, and scripts build the page from text nodes alone."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from helmbench.vocabulary import CONTENT_NOTICE

_FOLDER = Path(__file__).parent


def render(name: str, **values: Any) -> str:
    pages = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    script, style = (
        Markup("\n".join((_FOLDER / f"{part}.{kind}").read_text("utf-8") for part in ("base", name)))
        for kind in ("js", "css")
    )
    # The page may run this one script, and may load nothing.
    fingerprint = b64encode(sha256(script.encode()).digest()).decode()
    shared = {"script": script, "style": style, "fingerprint": fingerprint, "notice": CONTENT_NOTICE}
    return pages.get_template(f"{name}.html").render(**shared, **values)
