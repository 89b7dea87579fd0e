"""The bytes that a browser with an empty cache receives on its first visit, counted as the server sends them."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from playwright.sync_api import Browser, sync_playwright

BUDGETS = {"home": 150, "race": 260, "star": 600}


@contextmanager
def server() -> Iterator[str]:
    """The address of a new server."""
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "zugwerk", "serve", "--no-browser", "--port=0", f"--data={data}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                link = next(line for line in process.stdout or () if "/#/operator/" in line)
                yield link[link.index("http") : link.index("/#/")]
            finally:
                process.terminate()


def kilobytes(browser: Browser, address: str, token: str, shown: str) -> float:
    """All that arrives until the page shows `shown` and the network is quiet: code, fonts, data and headers."""
    page = browser.new_context(service_workers="block").new_page()
    page.add_init_script(f"localStorage.setItem('zugwerk.token', {json.dumps(json.dumps(token))})")
    sizes: list[float] = []
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    session.on("Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"])))
    page.goto(address)
    page.locator(shown).first.wait_for(timeout=120_000)
    page.wait_for_timeout(3000)
    page.context.close()
    return sum(sizes) / 1000


def main() -> None:
    with server() as url, sync_playwright() as playwright, httpx.Client(base_url=f"{url}/api/", timeout=300) as api:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--enable-unsafe-swiftshader"])
        token = api.post("players", json={"name": "Visitor"}).json()["token"]
        api.headers["Authorization"] = f"Bearer {token}"
        for page, budget in BUDGETS.items():
            path, shown = "/", "article"
            if page != "home":
                table = api.post("tables", json={"game": page, "seats": [{"kind": "local"}, {"kind": "bot"}]}).json()
                path, shown = f"/table/{table['id']}", ".table .board :is(canvas, svg)"
            print(f"{page:5} {kilobytes(browser, f'{url}/#{path}', token, shown):4.0f} kB of {budget}", flush=True)


if __name__ == "__main__":
    main()
