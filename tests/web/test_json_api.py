import json
import re
import signal
import socket
import subprocess
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from framing.web import app
from framing.web.guard import MAX_REQUEST_BYTES

ROOT = Path(__file__).parents[2]
TEXT = "The Tarnwick Council wisely approved a bold plan. The council hired 40 workers."
JSON = {"Content-Type": "application/json"}


def upload(name, data):
    return {"name": name, "base64": b64encode(data).decode()}


def test_a_rewrite_is_the_engines_own(client, engine):
    answer = client.post("/api/rewrite", json={"text": TEXT, "strength": "medium", "without": [1]}).json()
    expected = engine.invert(TEXT, strength="medium").without([1]).to_dict()
    assert {name: answer[name] for name in expected} == expected
    voiced = client.post("/api/rewrite", json={"text": TEXT, "command": "voice", "to": "passive"}).json()
    assert voiced["text"] == engine.voice(TEXT, "passive").text != TEXT


def test_requests_at_once_do_not_mix(client, engine):
    texts = [TEXT.replace("40", str(number)) for number in range(20, 26)]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda text: client.post("/api/rewrite", json={"text": text}).json(), texts))
    assert [answer["text"] for answer in answers] == [engine.invert(text).text for text in texts]


def test_an_export_keeps_the_encoding_and_line_ends(client):
    source = "Café news\r\n\r\nThe council wisely approved it.\r\n"
    body = {"file": upload('a"b.txt', source.encode("utf-16")), "command": "neutralize"}
    answer = client.post("/api/export", json=body)
    assert answer.content == source.replace("wisely ", "").encode("utf-16")
    assert answer.headers["content-disposition"] == 'attachment; filename="rewritten.txt"'


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({}, 422, "either `text` or `file`"),
        ([], 422, "the body"),
        ({"text": " "}, 422, "empty"),
        ({"text": 3}, 422, "text: input should be a valid string"),
        ({"text": TEXT, "colour": "red"}, 422, "colour"),
        ({"text": TEXT, "command": "frame"}, 422, "needs the field `direction`"),
        ({"text": TEXT, "command": "neutralize", "strength": "low"}, 422, "takes no strength"),
        ({"text": TEXT, "strength": "huge"}, 422, "'low', 'medium' or 'high'"),
        ({"text": TEXT, "only": ["tone"]}, 422, "unknown operator 'tone'"),
        ({"text": TEXT, "target": "Zebulon"}, 422, "its actors are"),
        ({"text": TEXT, "without": [99]}, 422, "no group 99"),
        ({"text": "word " * 10_001}, 413, "50,000 characters"),
        ({"file": upload("a.txt", b"word " * 10_001)}, 413, "50,000 characters"),
        ({"file": {"name": "a.txt", "base64": "é"}}, 422, "not Base64"),
        ({"file": upload("a.docx", b"PK\x03\x04 broken")}, 422, "a.docx"),
    ],
)
def test_a_bad_request_gets_one_clear_line(client, body, status, words):
    answer = client.post("/api/rewrite", json=body)
    assert answer.status_code == status
    assert words in answer.json()["error"]


@pytest.mark.parametrize("content", [b"{", b"\xff\xfe{", b"[" * 100_000, b'{"text": "a \\ud800 b", "\\ud800": 1}'])
def test_a_broken_body_is_the_senders_fault(client, content):
    answer = client.post("/api/rewrite", content=content, headers=JSON)
    assert answer.status_code in (400, 422)
    assert answer.json()["error"]


def test_the_size_limit_holds_with_no_declared_length(client):
    chunks = iter([b" " * MAX_REQUEST_BYTES, b"{}"])
    answer = client.post("/api/rewrite", content=chunks, headers=JSON)
    assert (answer.status_code, "4 MB" in answer.json()["error"]) == (413, True)


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("[::1]:80", 200), ("other.test", 400), ("localhost.other.test", 400), ("[", 400)],
)
def test_the_host_header_is_checked(client, host, status):
    assert client.get("/api/examples", headers={"Host": host}).status_code == status


def test_another_sites_page_is_refused(client):
    assert client.post("/api/rewrite", json={"text": TEXT}, headers={"Origin": "http://other.test"}).status_code == 403
    assert client.post("/api/rewrite", content=json.dumps({"text": TEXT})).status_code == 415


def test_the_routes_are_listed_and_documented(client):
    assert "openapi.json" in client.get("/api/nothing").json()["error"]
    manual = (ROOT / "docs" / "workbench.md").read_text(encoding="utf-8")
    schema = client.get("/api/openapi.json").json()
    fields = [
        field
        for name, body in schema["components"]["schemas"].items()
        if name.endswith("Request")
        for field in body["properties"]
    ]
    assert fields
    assert [name for name in (*schema["paths"], *fields) if f"{name}`" not in manual] == []


def test_a_fault_never_logs_the_article(client, monkeypatch, capfd, caplog):
    monkeypatch.setattr(app, "build_view", lambda result: int(result.text))
    answer = client.post("/api/explain", json={"text": TEXT})
    assert (answer.status_code, answer.headers["cache-control"]) == (500, "no-store")
    assert "Tarnwick" not in answer.text + "".join(capfd.readouterr()) + caplog.text


def test_a_check_sorts_cues_and_facts(client):
    rewrite = "The Tarnwick Council approved a bold plan. The council hired 50 workers."
    answer = client.post("/api/check", json={"original": TEXT, "rewrite": rewrite}).json()
    found = [(item["status"], item["original"]["text"]) for item in answer["items"]]
    assert found == [("removed", "wisely"), ("remaining", "bold"), ("broken", "40")]
    assert not answer["preserved"]


def statuses(client, original, rewrite):
    items = client.post("/api/check", json={"original": original, "rewrite": rewrite}).json()["items"]
    return [(item["status"], item["original"] and item["original"]["start"]) for item in items if "rule" in item]


def test_a_check_follows_equal_words_through_a_sentence_and_a_move(client):
    first, second = "The board foolishly sold a bus and foolishly closed a school.", "The mayor foolishly hired a cook."
    original = f"{first} {second}"
    places = [found.start() for found in re.finditer("foolishly", original)]
    rewrite = f"{second} {first.replace('foolishly sold', 'sold')}"
    assert statuses(client, original, rewrite) == list(zip(("removed", "remaining", "remaining"), places, strict=True))
    moved = statuses(
        client, f"{second} The board sold a bus.", "The mayor hired a cook. The board foolishly sold a bus."
    )
    assert [status for status, _ in moved] == ["removed", "added"]


def test_a_check_gives_no_credit_for_a_mild_word_that_is_still_there(client):
    original = f"{TEXT} The mayor foolishly sold a bus. The mayor noted that fares would rise."
    rewrite = original.replace("wisely ", "").replace("bold ", "").replace("foolishly ", "")
    assert statuses(client, original, rewrite)[-1] == ("remaining", original.index("noted"))


def test_a_check_counts_no_cue_that_detect_does_not(client):
    text = "The council met on Monday. Records were destroyed."
    assert [status for status, _ in statuses(client, text, text)] == ["noted"]


def test_a_check_does_not_call_a_percentage_a_date(client):
    texts = {"original": "Sales at Norvale grew by 18%.", "rewrite": "Sales at Norvale grew by 25%."}
    assert [item["kind"] for item in client.post("/api/check", json=texts).json()["items"]] == ["number"]


def test_a_comparison_is_the_engines_own(client, engine):
    other = "A bold plan was approved by the Tarnwick Council. Parents were unhappy."
    articles = [{"name": "Post", "text": TEXT}, {"file": upload("b.md", other.encode())}]
    answer = client.post("/api/compare", json={"articles": articles}).json()
    expected = engine.compare(TEXT, other, names=["Post", "Story 2"]).to_dict()
    assert [answer[name] for name in ("articles", "only_in")] == [expected["articles"], expected["only_in"]]
    for count, words in ((1, "two or more"), (5, "at most 4")):
        assert words in client.post("/api/compare", json={"articles": articles[:1] * count}).json()["error"]


def test_a_check_copes_with_a_lost_target_and_names_an_empty_side(client):
    assert not client.post("/api/check", json={"original": TEXT, "rewrite": "It rained."}).json()["preserved"]
    assert client.post("/api/check", json={"original": TEXT, "rewrite": ""}).json()["error"].startswith("rewrite: ")


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_serve_answers_logs_nothing_and_stops(tmp_path):
    command = [sys.executable, ROOT / "cli.py", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            answer = httpx.post(f"{address}api/rewrite", json={"text": TEXT}, trust_env=False, timeout=60)
            server.send_signal(signal.SIGINT)
            assert server.communicate(timeout=60) == ("", "")
        finally:
            server.kill()
    assert (answer.status_code, server.returncode, list(tmp_path.iterdir())) == (200, 0, [])


def test_serve_explains_why_it_cannot_start(run, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = run("serve", "--port", taken.getsockname()[1])
    assert (outcome.code, "is in use" in outcome.err) == (2, True)
    assert "0 to 65535" in run("serve", "--port", "70000").err
    monkeypatch.setattr("framing.commands.serve.find_spec", lambda name: None)
    assert 'pip install ".[web]"' in run("serve").err
