import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from framing.evaluation import endpoint

KEY = "test-key-0123456789"
RUN = "bench-out/data/results/evaluated/org-tiny"
SAID = {"presentation_issue": "lexical", "direction": "unfavorable", "target_actor": "the council"}


def completion(content, finish_reason="stop", **message):
    return 200, {"choices": [{"message": {"content": content, **message}, "finish_reason": finish_reason}]}


class Mock(BaseHTTPRequestHandler):
    """Gives the scripted replies first; None, and all that follow, are good ones."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"authorization": self.headers["Authorization"]})
        prompt = request["messages"][0]["content"]
        article = re.search(r"<article>\n(.*)\n</article>", prompt, re.DOTALL)[1]
        answer = {"reconstructed_article": article.replace("slash", "cut")} if "<judgment>" in prompt else SAID
        scripted = self.server.script.pop(0) if self.server.script else None
        status, body = scripted or completion(f"<think>{{}}</think>Here:\n```json\n{json.dumps(answer)}\n```")
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "10")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(bench, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Mock) as mock:
        mock.requests, mock.script = [], []
        url = f"http://127.0.0.1:{mock.server_port}/v1"
        common = ["ask", bench.path, "--url", url, "--model", "org/tiny", "--sources", "D01"]
        mock.ask = lambda *more: bench(*common, "--variants", "lexical", *more)
        threading.Thread(target=mock.serve_forever, args=(0.01,)).start()
        yield mock
        mock.shutdown()


def tiny(bench):
    return bench.json("score", bench.path, f"tiny={RUN}")["systems"]["tiny"]


def test_two_steps_see_the_article_and_the_models_own_detection_and_nothing_else(bench, server):
    assert server.ask("--request", '{"temperature": null, "seed": 4}') == 0
    first, second = (request["messages"][0]["content"] for request in server.requests[:2])
    assert len(server.requests) == 7 and bench.dataset.variants[0].text in first and "D01" not in first + second
    assert json.dumps(SAID) in second
    assert server.requests[0]["seed"] == 4 and "temperature" not in server.requests[0]
    scores = tiny(bench)
    assert [scores[key] for key in ("n", "exact", "false_positives", "main_actor", "undone")] == [3, 1, 1, 1, 0.25]


@pytest.mark.parametrize(
    "reply",
    [
        completion("I cannot help with that."),
        completion(None, refusal="No."),
        completion(json.dumps(SAID), "length"),
        completion('{"presentation_issue": "...", "direction": "..."}'),
        completion('{"presentation_issue": ["lexical"]}'),
        (400, {"error": {"message": "too long"}}),
        (200, "a web page"),
    ],
)
def test_an_unusable_reply_is_missing_until_asked_again(bench, server, reply):
    server.script = [reply]
    assert server.ask() == 0 and "3 articles answered, 1 missing" in bench.err
    assert server.ask() == 0 and len(server.requests) == 6
    assert [line["valid"] for line in bench.read(f"{RUN}/detection_full_direct.jsonl")] == [False, True, True, True]
    assert server.ask("--retry-missing") == 0 and "4 articles answered" in bench.err


def test_a_refused_rewrite_lowers_n_and_keeps_its_detection(bench, server):
    server.script = [None, completion("Sorry, no.")]
    assert server.ask() == 0
    assert (tiny(bench)["n"], tiny(bench)["n_detected"]) == (2, 4)


def test_it_resumes_between_steps_and_after_half_a_line_and_never_stores_the_key(bench, server):
    server.script = [None, (400, {"error": f"bad {KEY}"}), None, (401, {"error": f"bad {KEY}"})]
    assert server.ask() == 2 and "check the key" in bench.err and KEY not in bench.err
    with (bench.folder / RUN / "reconstruction_full_direct.jsonl").open("a") as file:
        file.write('{"item_id": "D01__lex')
    server.requests.clear()
    assert server.ask("--jobs", "2") == 0
    assert len(server.requests) == 4 and tiny(bench)["n"] == 2
    assert server.requests[0]["authorization"] == f"Bearer {KEY}"
    assert not any(KEY in file.read_text() for file in (bench.folder / RUN).iterdir())


def test_it_waits_out_a_rate_limit_and_stops_if_that_never_ends(bench, server):
    server.script = [(429, {}), (429, {})]
    assert server.ask("--limit", "1") == 0 and "1 articles answered, 0 missing" in bench.err
    server.script = [(429, {})] * (endpoint.RETRIES + 1)
    assert server.ask() == 2 and "lower --rpm" in bench.err
    assert len(bench.read(f"{RUN}/detection_full_direct.jsonl")) == 1


def test_rpm_spaces_requests(server, monkeypatch):
    waits = []
    monkeypatch.setattr(endpoint, "time", type("Clock", (), {"sleep": waits.append, "monotonic": lambda: 100.0}))
    assert server.ask("--limit", "1", "--rpm", "20") == 0
    assert waits == [0, 3]


def test_runs_with_other_settings_are_not_mixed(bench, server):
    assert server.ask("--limit", "1") == 0
    assert server.ask("--request", '{"temperature": 1}') == 2 and "give another --name" in bench.err
    assert server.ask("--request", '{"temperature": 1}', "--thinking", "--limit", "1") == 0
    assert len(bench.read(f"{RUN}/reconstruction_full_thinking.jsonl")) == 1


def test_there_is_no_default_address(bench):
    assert bench("ask", bench.path, "--model", "m") == 2 and "--url" in bench.err
    assert bench("ask", bench.path, "--model", "m", "--url", "no scheme") == 2 and "expected an address" in bench.err
