"""How soon the workbench's page is current after an edit, in headless Chromium, from the key to the last reply.

The time on the clock needs an idle machine. The processor time is that of the server and its solvers together.
"""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median

import psutil
from figures import figure
from playwright.sync_api import Page, sync_playwright

CLI = Path(__file__).parent.parent / "cli.py"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
THINGS = ("cup", "hat", "lamp", "rope", "plate", "towel", "coin")
ENDING = "Ida hoped to win the race.\nIda came back to the kitchen.\nBo gave Ida a pen.\nIda lost the race."
IDLE = "body[data-busy=false]"
_EDIT = """([id, text]) => new Promise((resolve) => {
    const start = performance.now(), area = document.getElementById(id);
    new MutationObserver((_, observer) => {
        if (document.body.dataset.busy === "true") return;
        observer.disconnect();
        resolve((performance.now() - start) / 1000);
    }).observe(document.body, { attributeFilter: ["data-busy"] });
    area.value = text;
    area.dispatchEvent(new Event("input"));
})"""


def processor_time(server: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:4]) for each in (server, *server.children()))


def edits(page: Page, server: psutil.Process, name: str, texts: Iterable[str]) -> str:
    """The median over edits that the server has not seen before."""
    times = []
    for text in texts:
        before = processor_time(server)
        seconds = page.evaluate(_EDIT, [name, text])
        times.append((seconds, processor_time(server) - before))
        assert page.locator(".sentences > li").count() == 10 and not page.locator(".fault.error").count()
    clock, processor = map(median, zip(*times, strict=True))
    return f"{clock:.2f} s, with {processor:.2f} s of processor time"


def measure(page: Page, server: psutil.Process) -> None:
    page.wait_for_selector(IDLE)
    story, axioms = page.input_value("#story") + ENDING, page.input_value("#axioms")
    for run, question in enumerate(("", page.input_value("#question"))):
        page.fill("#question", question)
        page.evaluate(_EDIT, ["story", story])
        asking = ", with a question to answer again" * run
        stories = (story.replace("a pen", f"a {('red', 'blue')[run]} {thing}") for thing in THINGS)
        figure(f"After an edit to one sentence of ten{asking}", edits(page, server, "story", stories))
        theories = (axioms.replace("T < Later", f"T < Later + {run * 10 + more}") for more in range(5))
        figure(f"After an edit to a rule, with its lint{asking}", edits(page, server, "axioms", theories))


def main() -> None:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, CLI, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            [address] = re.findall(r"http://\S+/", process.stdout.readline())
            server = psutil.Process(process.pid)
            figure(
                "Start", f"{time.perf_counter() - start:.1f} s, with {processor_time(server):.1f} s of processor time"
            )
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET).new_page()
                page.goto(address)
                measure(page, server)
        finally:
            process.terminate()


if __name__ == "__main__":
    main()
