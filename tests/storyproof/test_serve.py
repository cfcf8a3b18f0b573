"""One real `storyproof serve`: its API as a program calls it, and its page in a real browser."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import requests

from storyproof.rendering.json import check_json
from storyproof.server import replies
from storyproof.server.requests import MAX_BODY

ROOT = Path(__file__).parents[2]
CELLAR = (ROOT / "examples/cellar.txt").read_text()
GRUDGE = (ROOT / "examples/grudge.lp").read_text()
PEN = {"story": "Ida lent Bo a pen. Bo broke it.", "query": 'resents("Ida","Bo")'}
KEY = (
    "Ida and Bo were in the kitchen. Ida put the key in the drawer. Ida left the kitchen. Bo moved the key to the box."
)
MARKUP = '<img src="x.png"><script>document.title="run"</script></details>{{ 7*7 }}'
SLOW = "n(1..40000). never_so :- n(X), n(Y), X * X + Y * Y = -1."


class Served:
    def __init__(self, process, temporary):
        self.process, self.temporary = process, temporary
        self.address = re.search(r"http://\S+/", process.stdout.readline())[0]
        self.session = requests.Session()
        self.session.trust_env = False

    def send(self, method, route, status=200, timeout=120, **options):
        reply = self.session.request(method, self.address + route, timeout=timeout, **options)
        assert reply.status_code == status, reply.text
        assert str(self.temporary) not in reply.text
        return reply

    def post(self, route, model, **body):
        """The reply must be as the OpenAPI description has it, with no key beyond that."""
        reply = self.send("POST", f"api/{route}", json=body).json()
        assert model.model_validate(reply).model_dump(mode="json", by_alias=True, exclude_unset=True) == reply
        return reply

    def refused(self, route, status=422, **body):
        return replies.Refusal(**self.send("POST", f"api/{route}", status, json=body).json()).error


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Ctrl-C must end it without a word, and leave no process and no file."""
    temporary, log = tmp_path_factory.mktemp("temporary"), tmp_path_factory.mktemp("log") / "errors"
    command = [sys.executable, ROOT / "cli.py", "serve", "--port", "0", "--memory-limit", "400", "--time-limit", "300"]
    with log.open("w") as errors:
        process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            cwd=log.parent,
            env=os.environ | {"TMPDIR": str(temporary)},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    with process:
        try:
            yield Served(process, temporary)
            workers = psutil.Process(process.pid).children()
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), log.read_text()) == (130, "")
            assert not any(worker.is_running() for worker in workers) and not list(temporary.iterdir())
        finally:
            process.kill()


def test_check_gives_what_the_command_does(server, checker):
    reply = server.post("check", replies.Check, story=CELLAR, state=True)
    assert reply["verdict"] == "contradicted"
    assert reply == json.loads(check_json(checker.check(CELLAR, state=True)))


def test_a_reading_is_a_story(server):
    reading = server.post("read", replies.Reading, story=["Rex murdered Bo.", "Bo sang."])
    assert 'subject("Rex",1)' in [fact["atom"] for fact in reading["sentences"][0]["facts"]]
    checked = server.post("check", replies.Check, story=reading["lp"], story_format="lp")
    assert checked["sentences"][1]["conflicts_with"] == [0]


def test_each_request_has_its_own_axioms_and_verbs(server):
    for axioms, answer in [(GRUDGE, "yes"), (GRUDGE.replace("T < Later", "T > Later"), "no"), (GRUDGE, "yes")]:
        reply = server.post("explain", replies.Explanation, **PEN, axioms=axioms)
        assert reply["answer"] == answer
    assert reply["proof"][-1]["source"] == "theory.lp:8"
    for axioms, verdict in [("", "consistent"), ("%! verb zorch murder-42.1", "contradicted"), ("", "consistent")]:
        assert (
            server.post("check", replies.Check, story="Rex zorched Bo. Bo sang.", axioms=axioms)["verdict"] == verdict
        )


def test_a_theory_is_asked_in_english_and_for_its_answer_sets(server):
    reply = server.post("explain", replies.Explanation, story=PEN["story"], axioms=GRUDGE, question="Who resents Bo?")
    assert [each["atom"] for each in reply["answers"]] == [PEN["query"]]
    reply = server.post("explain", replies.Explanation, story="a; b.", story_format="lp", query="a", models=5)
    assert sorted(each["differs"] for each in reply["models"]) == [["a"], ["b"]]


def test_beliefs_along_the_story_agree_with_the_answers(server):
    story = f"{KEY} Bo forgot where the key was."
    sentences = server.post("overview", replies.Overview, story=story)["sentences"]
    beliefs = [{b["agent"]: (b["value"], b["differs"]) for b in each["beliefs"]} for each in sentences]
    assert beliefs[0] == {}
    assert beliefs[1] == beliefs[2] == {"Ida": ('"drawer"', False), "Bo": ('"drawer"', False)}
    assert beliefs[3] == {"Ida": ('"drawer"', True), "Bo": ('"box"', False)}
    assert beliefs[4] == {"Ida": ('"drawer"', True)}
    for name, answer in [("Ida", "drawer"), ("Bo", "unknown")]:
        asked = server.post(
            "explain", replies.Explanation, story=story, question=f"Where does {name} think the key is?"
        )
        assert asked["answer"] == answer


def test_a_long_story_has_verdicts_and_no_states(server):
    reply = server.post(
        "overview", replies.Overview, story="Rex murdered Bo. " + "Ida wept. " * 49 + "Bo sang.", html=True
    )
    assert reply["sentences"][-1]["conflicts_with"] == [0] and "state" not in reply["sentences"][-1]
    assert "up to 50 sentences" in reply["html"]


def test_a_draft_keeps_its_story_while_other_rules_are_used(server):
    draft = server.post("drafts", replies.Draft, texts=["Ida sang."], bible="Tom is dead.")
    route = f"drafts/{draft['id']}"
    assert server.post(f"{route}/accept", replies.Sentence, text="Rex murdered Bo.")["verdict"] == "consistent"
    server.post("check", replies.Check, story="Ida sang.", axioms="unused.")

    def verdicts():
        tested = server.post(f"{route}/test", replies.Sentences, candidates=["Bo sang.", "Tom sang.", "Rex sang."])
        return [each["verdict"] == "consistent" for each in tested["sentences"]]

    assert verdicts() == [False, False, True]
    assert "Bo is dead." in server.post(f"{route}/facts", replies.Facts, size=200)["facts"]
    assert server.post(f"{route}/undo", replies.Sentences)["sentences"][0]["text"] == "Rex murdered Bo."
    assert verdicts() == [True, False, True]
    assert [each["text"] for each in server.send("GET", f"api/{route}").json()["sentences"]] == ["Ida sang."]
    server.send("DELETE", f"api/{route}", 204)
    assert server.refused(f"{route}/undo", 404).kind == "missing"


def test_the_manual_and_the_description_have_the_same_routes(server):
    paths = server.send("GET", "openapi.json").json()["paths"]
    described = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert described == set(re.findall(r"^\| `([A-Z]+ /api/\S+)`", (ROOT / "docs/serve.md").read_text(), re.M))
    assert paths["/api/check"]["post"]["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].endswith(
        "/Check"
    )


def test_it_listens_on_loopback_alone_and_says_when_its_port_is_taken(server, cli):
    [(address, port)] = [c.laddr for c in psutil.Process(server.process.pid).net_connections() if c.status == "LISTEN"]
    assert address == "127.0.0.1"
    assert "address already in use" in cli("serve", "--port", port, status=2).stderr


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.invalid"},
        {"Host": "localhost.other.invalid"},
        {"Origin": "http://other.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(server, headers):
    reply = server.send("POST", "api/lint", 403, json={}, headers=headers)
    assert reply.json()["error"]["kind"] == "refused"
    server.send("GET", "api/examples", 403, headers=headers)


def test_no_path_that_a_request_names_is_read(server, write):
    private, story = write("private.lp", "hidden_word."), write("story.txt", "Rex murdered Bo. Bo sang.")
    facts = {"story_format": "lp", "query": "hidden_word"}
    for text in (f'#include "{private}".', f'% A comment.\r#include\n"{private}" .'):
        for route, body in [
            ("explain", {"story": text, **facts}),
            ("explain", {"story": "a.", "axioms": text, **facts}),
            ("check", {"story": "Ida sang.", "axioms": text}),
            ("verify", {"axioms": text}),
            ("drafts", {"axioms": text}),
        ]:
            assert server.refused(route, **body).message == "the server reads no file that a request names"
        assert "reads no file" in server.post("lint", replies.Lint, axioms=text)["findings"][0]["message"]
    for axioms, form in [(f'%! never a. #include "{private}".', "lp"), (f'(cl-imports "{private}")', "clif")]:
        body = {"story": "a.", "axioms": axioms, "axioms_format": form, **facts}
        assert server.session.post(f"{server.address}api/explain", json=body).json().get("answer") != "yes"
    reply = server.session.post(f"{server.address}api/check", json={"story": str(story), "bible": str(story)})
    assert "murdered" not in reply.text
    for source in (f"{private}:1", "axioms/../examples/picnic.lp:1", "axioms/timeline/change.lp:0"):
        server.send("GET", "api/rule", 404, params={"source": source})
    server.send("GET", "%2e%2e/app.py", 404)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('{"story": "Ida sang.", "axiom": ""}', "body.axiom: Extra inputs"),
        ('{"story": 3}', "valid string"),
        ('{"story": "Ida sang.", "axioms": "% \\ud800"}', "unicode"),
        ('{"story": ', "JSON decode error"),
        ('{"story": " "}', "the story is empty"),
        ('{"story": "Ida sang.", "axioms": "a.\\nb :- c d."}', '"file":"theory.lp","line":2'),
    ],
)
def test_bad_requests_are_told_why(server, body, said):
    reply = server.send("POST", "api/check", 422, data=body, headers={"Content-Type": "application/json"})
    assert said in reply.text


def test_a_step_of_verbnet_has_its_rule(server):
    proof = server.post("check", replies.Check, story="Rex murdered Bo. Bo sang.")["sentences"][1]["proof"]
    source = next(step["source"] for step in proof if step["source"].startswith("VerbNet murder"))
    *notes, rule = server.send("GET", "api/rule", params={"source": source}).json()["text"].split("\n")
    assert notes[-2] == "%! axiom murder-42.1" and ' :- frame("murder-42.1' in rule


def test_a_body_has_a_limit(server):
    server.send("POST", "api/lint", 413, json={"axioms": " " * MAX_BODY})


def test_a_runaway_rule_ends_only_its_request(server):
    draft = server.post("drafts", replies.Draft, texts=["Rex murdered Bo."])["id"]
    runaway = 'big(0). big(X + 1) :- big(X). violation(big) :- big(-1), verb("sing", _).'
    fault = server.refused("check", story="Ida sang.", axioms=runaway)
    assert (fault.kind, fault.message) == ("limit", "the solver was stopped at its memory limit of 400 MB")
    assert server.post(f"drafts/{draft}/accept", replies.Sentence, text="Bo sang.")["verdict"] == "contradicted"


def test_work_that_nobody_waits_for_is_ended(server):
    """It would run on for minutes, and the next request would wait for it."""
    with pytest.raises(requests.Timeout):
        server.send("POST", "api/explain", timeout=1, json={"story": SLOW, "story_format": "lp", "query": "never_so"})
    assert server.post("explain", replies.Explanation, story="a.", story_format="lp", query="a")["answer"] == "yes"


class Tab:
    """Each of its actions waits until the page is up to date."""

    def __init__(self, page):
        self.page = page

    def __getattr__(self, action):
        def act(*arguments):
            getattr(self.page, action)(*arguments)
            self.page.wait_for_selector("body[data-busy=false]")

        return act

    def texts(self, selector):
        return [" ".join(text.split()) for text in self.page.locator(selector).all_inner_texts()]

    def example(self, title):
        self.select_option("#examples", title)


@pytest.fixture
def tab(browser, server):
    """It starts empty. The page may ask nothing of anyone else, and its script may not fail or be refused anything."""
    kept = {"origin": server.address.rstrip("/"), "localStorage": [{"name": "storyproof", "value": "{}"}]}
    with browser.new_context(storage_state={"origins": [kept]}) as context:
        context.set_default_timeout(120_000)
        page, asked, complaints = context.new_page(), [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.on("console", lambda message: complaints.append(message.text))
        (tab := Tab(page)).goto(server.address)
        yield tab
    assert all(url.removeprefix("blob:").startswith(server.address) for url in asked)
    assert [each for each in complaints if "status of 422" not in each] == []


def test_the_page_opens_on_an_example_and_follows_edits_to_the_story_and_the_rules(tab):
    tab.evaluate("localStorage.clear()")
    tab.reload()
    story, axioms = tab.page.input_value("#story"), tab.page.input_value("#axioms")
    assert tab.texts("#brief b") == ["yes"] and tab.texts("#lint p") == []
    tab.fill("#story", story.replace("burned", "returned"))
    assert tab.texts("#brief b") == ["no"] and tab.texts(".conclusions .own") == ["Bo owes Ida the book."]
    tab.click(".conclusions .own")
    assert tab.texts("#brief b") == ["yes"]
    tab.click("#answer [data-source^=theory]")
    assert tab.page.evaluate("getSelection().toString()") == "owes_back(Agent, Lender, Thing, T) :-"

    tab.fill("#axioms", axioms.replace("subject(Lender", "subjcet(Lender"))
    assert tab.texts(".editor .error .slip") == ["subjcet"] and "did you mean subject/2" in tab.texts("#lint p")[0]
    assert tab.page.locator("body.stale").count() == 1
    tab.fill("#axioms", axioms.replace("owes {Lender}", "must bring {Lender}"))
    assert tab.texts(".conclusions .own") == ["Bo must bring Ida the book."]
    assert tab.texts(".slip, .fault, .stale") == []


def test_a_contradiction_is_marked_and_leads_to_its_reading_and_its_rules(tab):
    tab.example("A contradiction")
    assert tab.texts(".editor .is-contradicted") == ["She lit the lantern."]
    assert tab.texts(".editor .is-cited") == ["Ida put the lantern in the chest and locked the chest."]
    assert not tab.page.is_visible("code:text-is('lemma(\"light\",5).')")
    tab.click("#reading-3 summary")
    assert tab.page.is_visible("code:text-is('lemma(\"light\",5).')")
    tab.click("#sentences [data-source*=containment]")
    assert "needs(lock(Container), unlocked, T) :- before(" in tab.texts("dialog[open]")[0] and tab.texts("dialog")[
        0
    ].endswith(".")
    tab.press("dialog", "Escape")
    tab.fill("#story", CELLAR.replace("She lit", "She unlocked the chest and took the lantern out. She lit"))
    assert tab.texts("#verdict") == ["consistent"] and tab.texts(".is-contradicted") == []


def test_a_narrow_page_shows_beliefs_and_is_asked_by_keyboard(tab):
    tab.set_viewport_size({"width": 360, "height": 700})
    tab.example("A false belief")
    rows = tab.texts(".chart tbody tr")
    assert {"Ida in kitchen away from kitchen in kitchen", "key in drawer in basket"} < set(rows)
    assert rows[-2:] == ["Bo: key drawer basket", "Ida: key drawer drawer not so"]
    assert tab.texts("#brief b") == ["drawer"]
    tab.focus("#story")
    for _ in range(3):
        tab.page.keyboard.press("Tab")
    tab.page.keyboard.type("Ida had not left the kitchen.")
    tab.press(":focus", "Enter")
    assert tab.texts("#brief b") == ["basket"]
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 360


def test_verify_finds_a_story_that_can_be_loaded_and_taken_back(tab):
    tab.example("A fault for verify to find")
    story = tab.page.input_value("#story")
    tab.click("#verify")
    assert tab.texts("#report .badge") == ["1 failure"]
    tab.click("text=Load this story")
    assert "gives(ida,ida,thing1)." in tab.page.input_value("#story")
    assert (tab.page.input_value("#question"), tab.texts("#brief b")) == ("grateful(ida,ida)", ["yes"])
    tab.fill("#axioms", tab.page.input_value("#axioms").replace("Thing).\n", "Thing), Giver != Agent.\n"))
    assert tab.texts("#brief b") == ["no"] and tab.page.locator("#report-panel.outdated").count() == 1
    tab.click("[data-previous=story]")
    assert tab.page.input_value("#story") == story and "!=" in (mended := tab.page.input_value("#axioms"))
    tab.example("Defaults in Common Logic")
    assert tab.texts("#brief b") == ["yes"] and tab.texts("#lint p") == []
    tab.example("A contradiction")
    tab.click("[data-previous=axioms]")
    assert tab.page.input_value("#axioms") == mended


def test_a_survivor_s_example_is_added_and_then_catches_it(tab):
    tab.fill("#axioms", "%! input lost(agent)\n%! input cares(agent)\nsulks(Agent) :- lost(Agent), cares(Agent).")
    tab.click("#mutate")
    [example, *others] = tab.texts("#report .card pre")
    tab.click("text=Add this example >> nth=0")
    assert " ".join(tab.page.input_value("#axioms").split()).endswith(example)
    tab.click("#mutate")
    assert others and example not in tab.texts("#report .card pre")
    assert "Mutants caught: 2 of 4" in tab.page.inner_text("#report")


def test_the_other_examples_do_as_their_hints_say(tab):
    tab.example("A state of your own")
    assert tab.texts("#verdict") == ["contradicted"] and tab.texts("#lint p") == []
    tab.fill("#axioms", tab.page.input_value("#axioms").replace("overnight", "scene"))
    assert tab.texts("#verdict") == ["consistent"]
    tab.example("Defaults in Common Logic")
    tab.fill("#suppose", "penguin(robin)")
    tab.press("#suppose", "Enter")
    assert tab.texts("#brief b") == ["no"]
    tab.example("A fault for verify to find")
    tab.fill("#question", "grateful(bo,ida)")
    tab.select_option("#listing", "assume")
    assert tab.page.locator("#answer .kind.assumed").count()


def test_the_last_step_of_the_tutorial(tab, write):
    blocks = re.findall(r"```prolog\n(.*?)```", (ROOT / "docs" / "tutorial.md").read_text(), re.DOTALL)
    rules = "".join(blocks[:-1]).replace("wnats_to", "wants_to")
    for name, file in [("story", write("gift.lp", blocks[-1])), ("axioms", write("thanks.lp", rules))]:
        with tab.page.expect_file_chooser() as chooser:
            tab.click(f"[data-open={name}]")
        chooser.value.set_files(file)
        tab.wait_for_function(f"text => document.getElementById('{name}').value === {json.dumps(file.read_text())}")
    tab.fill("#question", "Who is grateful to Bo?")
    tab.press("#question", "Enter")
    assert tab.texts("#brief b") == ["Ida"]
    tab.fill("#story", blocks[-1].replace("knife", "pillow"))
    assert tab.texts("#brief b") == ["nobody"]


def test_files_are_opened_and_saved_and_text_stays_text_across_a_reload(tab, write):
    story = f"Ida sang. Bo read {MARKUP} twice."
    axioms = f'%! text {MARKUP.partition("{")[0]}\nsings(X) :- verb("sing", T), subject(X, T).\n% {MARKUP}\n'
    for name, file in [("story", write("mine.txt", story)), ("axioms", write("mine.lp", axioms))]:
        with tab.page.expect_file_chooser() as chooser:
            tab.click(f"[data-open={name}]")
        chooser.value.set_files(file)
        tab.wait_for_function(f"text => document.getElementById('{name}').value === {json.dumps(file.read_text())}")
        with tab.page.expect_download() as download:
            tab.click(f"[data-save={name}]")
        assert (download.value.suggested_filename, download.value.path().read_text()) == (file.name, file.read_text())
    (binary := write("mine.docx", "")).write_bytes(b"PK\x03\x04\x00\xff")
    with tab.page.expect_file_chooser() as chooser:
        tab.click("[data-open=story]")
    chooser.value.set_files(binary)
    tab.wait_for_selector("#problem :text('mine.docx is not plain')")
    tab.fill("#question", 'sings("Ida")')
    tab.reload()
    assert (tab.page.input_value("#story"), tab.page.input_value("#axioms")) == (story, axioms)
    for part in ("#sentences", "#answer", ".editor.code > div"):
        assert '<img src="x.png">' in tab.texts(part)[0]
    assert tab.page.locator("main :is(img, script)").count() == 0 and tab.page.title() == "storyproof workbench"
