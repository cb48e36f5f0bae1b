"""A review packet as one page that works offline."""

from collections.abc import Sequence
from dataclasses import asdict

from markdown_it import MarkdownIt
from markupsafe import Markup

from helmbench.clinicians.questions import OVERALL, turn_questions
from helmbench.clinicians.ratings import RATINGS_FORMAT
from helmbench.present.pages.templates import render
from helmbench.present.views import ConversationView
from helmbench.records import Packet, Run

# Links and images stay as typed: they could call out, and a reviewer needs to see the address.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table")
_MARKDOWN.disable(["link", "image", "autolink", "reference"])


def packet_page(run: Run, packet: Packet, views: Sequence[ConversationView]) -> str:
    by_turn = turn_questions(run.plan.rubrics)
    data = {
        "format": RATINGS_FORMAT,
        "run": run.id,
        "packet": packet.id,
        "reviewer": packet.reviewer,
        "turn": [asdict(question) for question in by_turn],
        "overall": [asdict(question) for question in OVERALL],
    }
    questions = [*by_turn[:-1], *OVERALL[:-1]]
    return render(
        "packet",
        views=views,
        data=data,
        questions=questions,
        markdown=lambda text: Markup(_MARKDOWN.render(text)),
    )
