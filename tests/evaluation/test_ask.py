import json
import re
import shlex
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
        answer = {"article": article.replace("good", "bad")} if '{"article"' in prompt else answer
        scripted = self.server.script.pop(0) if self.server.script else self.server.objection(request)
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
        mock.requests, mock.script, mock.objection = [], [], lambda request: None
        mock.url = url = f"http://127.0.0.1:{mock.server_port}/v1"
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


def rejecting(name, **error):
    return lambda request: (400, {"error": error}) if name in request else None


@pytest.mark.parametrize(
    "error",
    [
        {"message": "Unsupported value: only the default (1) is supported.", "param": "temperature"},
        {"message": "invalid temperature: only 1 is allowed for this model"},
    ],
)
def test_a_rejected_parameter_is_dropped_once_and_the_run_can_go_on_later(bench, server, error):
    server.objection = rejecting("temperature", **error)
    assert server.ask("--limit", "1") == 0 and bench.err.count("rejects `temperature`, so it is dropped") == 1
    assert server.ask() == 0 and "4 articles answered, 0 missing" in bench.err
    assert ["temperature" in request for request in server.requests] == [True] + [False] * 7
    assert bench.read(f"{RUN}/detection_full_direct.jsonl")[-1]["changed_fields"] == {"temperature": None}


def test_max_tokens_is_sent_under_its_newer_name(bench, server):
    server.objection = rejecting("max_tokens", message="Use 'max_completion_tokens' instead.", param="max_tokens")
    server.script = [server.objection({"max_tokens": 9}), completion("{", "length")]
    assert server.ask("--request", '{"max_tokens": 9}') == 0
    assert server.requests[-1]["max_completion_tokens"] == 9 and "raise max_completion_tokens" in bench.err


def test_a_parameter_that_turns_thinking_on_is_never_dropped(bench, server):
    server.objection = rejecting("enable_thinking", message="unknown field enable_thinking")
    assert server.ask("--request", '{"enable_thinking": true}') == 2 and "correct it in --request" in bench.err


def test_a_run_that_wholly_failed_says_why_and_does_not_block_the_corrected_one(bench, server):
    server.objection = rejecting("top_k", message="bad request")
    assert server.ask("--request", '{"top_k": 1}') == 1
    assert "the commonest cause (4 of 4): the endpoint answered 400: bad request" in bench.err
    assert server.ask() == 0 and "4 articles answered" in bench.err


def test_a_reply_in_chunks_is_joined_without_its_reasoning(bench, server):
    said = json.dumps(SAID)
    chunks = [
        {"type": "text", "text": said[:9]},
        {"type": "thinking", "text": "hm"},
        {"type": "text", "text": said[9:]},
    ]
    server.script = [completion(chunks)]
    assert server.ask("--limit", "1") == 0
    assert bench.read(f"{RUN}/detection_full_direct.jsonl")[0]["model_output"] == SAID


def test_the_reversal_task_is_put_on_the_benchmark(bench, server):
    assert server.ask("--task", "invert") == 0 and len(server.requests) == 3
    assert "leans the other way" in server.requests[0]["messages"][0]["content"]
    assert bench.json("score", bench.path, f"tiny={RUN}")["inversions"]["tiny"]["n"] == 3


def test_a_users_file_is_asked_and_then_scored_by_the_command_that_is_printed(bench, server):
    bench.write("own.jsonl", [{"body": f"The board made a good plan for {count} piers."} for count in (2, 3)])
    fields = ["--source-field", "body", "--target", "the board"]
    assert bench("ask", "own.jsonl", "--task", "invert", "--url", server.url, "--model", "tiny", *fields) == 0
    assert "toward the board" in server.requests[0]["messages"][0]["content"]
    scoring = shlex.split(bench.err.partition("to score them: framing bench")[2])
    assert bench.json(*scoring, "--command", "none")["systems"]["tiny"]["counts"]["success"] == [2, 2]
