import shutil
import socket
import threading
import time

import httpx
import pytest
import uvicorn

from framing.web.app import create_app

# Without these, Chromium calls home as it starts.
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A name for the tests' own server. Unlike a loopback address, a browser does not count it as secure.
CLASSROOM = "classroom.test"
FLAGS += [f"--host-resolver-rules=MAP {CLASSROOM} 127.0.0.1", "--no-proxy-server"]


@pytest.fixture(scope="session")
def address(engine):
    """A real server on loopback, which shares the tests' parser."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(engine, CLASSROOM), log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        while not server.started and thread.is_alive():
            time.sleep(0.01)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture
def classroom_address(address):
    return address.replace("127.0.0.1", CLASSROOM)


@pytest.fixture
def client(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
        yield client


# Playwright runs an event loop in this thread, which must not outlast the file that needs it.
@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        pytest.skip("Chromium is not on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=40_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser, address, classroom_address):
    """Fails its test on a script error, a breach of the page's policy, an alert, or a request to anywhere else."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page = context.new_page()
    faults = []
    # A test reads the kinds of the dialogs that it met, and says whether the user agrees to them.
    page.dialogs, page.agrees = [], False

    def answer(dialog):
        page.dialogs.append(dialog.type)
        dialog.accept() if page.agrees else dialog.dismiss()

    own = (address, classroom_address, "file:", "blob:", "about:")
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
    page.on("dialog", lambda dialog: answer(dialog))
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield page
    context.close()
    assert not faults
    assert "alert" not in page.dialogs
