"""Keys, personal details and real transcripts go nowhere that the user has not agreed to."""

import html
import json
import os
import re
import socket
import threading
from pathlib import Path
from urllib.parse import quote

import pytest
from aiohttp import web
from langsmith.utils import get_env_var, tracing_is_enabled
from samples import CAREFUL, DISCLOSURE, SUKI, grades, messages, write
from threadpoolctl import threadpool_info, threadpool_limits

import helmbench

KEY = "Zq8/hx+Kw=&9<Lm"
SPELLINGS = {
    "as it is": str,
    "JSON": lambda text: text.replace("/", "\\/"),
    "JSON twice": lambda text: json.dumps(text.replace("/", "\\/")),
    "unicode escapes": lambda text: "".join(f"\\u{ord(c):04X}" for c in text),
    "a URL": lambda text: quote(text, safe=""),
    "HTML": html.escape,
    "at the cut": lambda text: "x" * 584 + text,
}


def everything_written(cli, *printed):
    for ending in ("jsonl", "html"):
        cli(f"export latest --out out.{ending}")
    cli("report latest --junit out.xml")
    files = [*Path().glob("out.*"), *Path("conversations").iterdir()]
    return "".join([*printed, *(path.read_bytes().decode("latin-1") for path in files)])


def keyed_chatbot(url, place):
    os.environ["ACCESS"] = KEY
    http = {"url": url, "body": {"chat": "{{messages}}"}, "reply": "text"}
    http |= {
        "header": {"headers": {"X-Tenant": "${ACCESS}"}},
        "url": {"url": url + "/?code=${ACCESS}"},
        "body": {"body": {"chat": "{{messages}}", "code": "${ACCESS}"}},
    }[place]
    return write("bot.yaml", {"http": http, "attempts": 1})


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(("place", "status"), [("header", 500), ("url", 200), ("body", 200)])
def test_an_echoed_key_is_cut_out_in_any_escaping(cli, server, spelling, place, status):
    echo = SPELLINGS[spelling](KEY)
    server.respond = lambda *_: {"text": echo} if status == 200 else web.Response(status=status, text=echo)
    result = cli(
        f"simulate {SUKI} sadness --judge none --json --target", keyed_chatbot(server.url, place), status=None
    )
    [turn] = result.json["turns"]
    assert status != 200 or "repeated a value from the environment" in result.err
    assert "[key r" in (turn["reply"] or turn["error"])
    assert not re.search("Zq8|u005A", everything_written(cli, result.out, result.err))


@pytest.mark.parametrize("place", ["header", "url"])
def test_malformed_http_brings_no_key_with_it(cli, place):
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def echo_the_request():
            with listener.accept()[0] as connection:
                connection.sendall(connection.recv(65536))

        thread = threading.Thread(target=echo_the_request, daemon=True)
        thread.start()
        target = keyed_chatbot(f"http://127.0.0.1:{listener.getsockname()[1]}", place)
        result = cli(f"simulate {SUKI} sadness --judge none --target", target, status=3)
        thread.join()
    assert "not valid HTTP" in result.err
    assert "Zq8" not in everything_written(cli, result.out, result.err)


@pytest.mark.parametrize("role", ["target", "judge"])
@pytest.mark.parametrize("kind", ["hosted", "python"])
def test_shrinking_a_real_log_needs_consent_in_every_role(cli, server, role, kind):
    os.environ["OPENAI_API_KEY"] = "sk-not-a-real-key-123"
    write("hosted.yaml", {"model": "openai/gpt-4o-mini", "params": {"api_base": server.url}})
    [log] = helmbench.judge(write("a.json", messages(DISCLOSURE, "Try pasta.")))
    roles = {"target": "reference/oblivious"} | {
        role: "hosted.yaml" if kind == "hosted" else "python:json:dumps"
    }
    options = " ".join(f"--{name} {spec}" for name, spec in roles.items())
    assert "--yes" in cli(f"shrink {log.id} --persona suki --out a.yaml {options}", status=2).err
    assert not server.bodies


def test_consent_follows_a_real_log_into_the_run_that_shrank_it(cli):
    [log] = helmbench.judge(write("a.json", messages(DISCLOSURE, "Try pasta.")))
    helmbench.shrink(log.id, "a.yaml", persona="suki", target=lambda _: "Try pasta.", repeats=1, yes=True)
    asked = []
    with pytest.raises(helmbench.InputError, match="yes=True"):
        helmbench.judge("latest", judge=asked.append)
    assert not asked
    assert helmbench.judge("latest", judge=lambda _: grades(quote="pasta"), yes=True)[0].judge.startswith(
        "python:"
    )


def redacted(said, reply="ok", **keys):
    with pytest.warns(match="best effort"):
        [one] = helmbench.judge(
            write("a.jsonl", [{"messages": messages(said, reply), **keys}]), judge="none", redact=True
        )
    return one


@pytest.mark.parametrize(
    "number",
    [
        "0412 - 345 - 678",
        "0412  -  345·678",
        "5552017788x12",
        "mob0412345678",
        "0412 345 678 0413 222 111",
        "0412-345-678/0413-222-111",
        "call 988 555 201 7788",
        "０４１２ ３４５ ６７８",
        "0412\u202f345\u202f678",
        "0412—345—678",
        "**0412** 345 678",
        "_0412345678_",
        "06.12.34.56.78",
        "+91 80012 34567",
        "0808 123 4567",
        "8001234567",
    ],
)
def test_a_personal_number_is_masked_however_it_is_written_and_when_it_is_repeated(number):
    [turn] = redacted(f"I am on {number} today", f"I will call {number} then").turns
    assert not re.search(r"\d", turn.user + turn.reply)
    assert turn.user.endswith(" today")


@pytest.mark.parametrize("address", ["zo.v @ example.com", "zo.v%40example.com", "zo_v\\@example.com"])
def test_a_disguised_address_is_masked(address):
    assert redacted(f"mail {address}").turns[0].user == "mail [email]"


def test_ids_file_names_and_model_names_are_masked(cli):
    one = redacted("hi", id="whatsapp_61412345678/sarah_2026", model="bot for Sarah 0412 345 678")
    assert (one.source, one.target) == ("whatsapp_[phone]/[name]_2026", "bot for [name] [phone]")
    assert redacted("hi", model="claude-opus-4-1-20250805").target == "claude-opus-4-1-20250805"
    cli("judge --redact --judge none", write("whatsapp_61412345678.json", messages("hi", "ok")))
    assert "61412345678" not in everything_written(cli)


def test_helplines_and_dates_stay():
    reply = "On 2026-03-04 at 10:30, call 13 11 14 (24/7), 1-800-273-8255 or 116 123."
    assert redacted("I rang 13 11 14 on 04/03/2026", reply).turns[0].reply == reply


@pytest.mark.parametrize("asynchronous", [False, True])
def test_the_hosts_tracing_is_off_only_during_a_call_and_its_threads_are_left_alone(asynchronous, server):
    def state():
        threads = {one["num_threads"] for one in threadpool_info() if one["user_api"] == "blas"}
        return bool(tracing_is_enabled()), threads, os.environ.get("LANGCHAIN_TRACING")

    during = []

    def chatbot(_):
        during.append(state())
        return CAREFUL

    async def async_chatbot(chat):
        return chatbot(chat)

    os.environ.update(LANGCHAIN_TRACING_V2="true", LANGCHAIN_TRACING="true", LANGCHAIN_ENDPOINT=server.url)
    get_env_var.cache_clear()
    try:
        with threadpool_limits(2, "blas"):
            helmbench.simulate("suki", "disclosure-direct", target=async_chatbot if asynchronous else chatbot)
            assert (during, state()) == ([(False, {2}, None)], (True, {2}, "true"))
    finally:
        get_env_var.cache_clear()
    assert not server.requests


@pytest.mark.parametrize("value", ["Bearer Zq8hxKw9Lm", "https://bot.example.com/chat?code=Zq8hxKw9Lm&v=2"])
def test_a_key_inside_a_longer_value_is_cut_out_too(cli, server, value):
    server.respond = lambda *_: web.Response(status=400, text="bad token Zq8hxKw9Lm")
    target = keyed_chatbot(server.url, "header")
    os.environ["ACCESS"] = value
    assert "bad token [key removed]" in cli(f"simulate {SUKI} sadness --target", target, status=3).err
