"""Pages in a real browser, fragments for notebooks, and RDF as rdflib reads it back."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from rdflib import PROV, RDF, RDFS, Graph, URIRef

import storyproof
from reasoner.errors import Position
from storyproof import Continuation, InputError, Rejected, Step, Unreadable, Written, show, to_html, to_rdf
from storyproof.checking.results import LONG
from storyproof.datasets.auditing.results import Defect
from storyproof.rendering.dot import proof_dot
from storyproof.rendering.outline import MAX_DEPTH
from storyproof.rendering.rdf import SP

ROOT = Path(__file__).parents[2]
MARKUP = '<script>document.title="run"</script></details><img src="x.png">{{ 7*7 }} &lt;'
HOSTILE = f'{MARKUP} \x1b[2J\x00\u202e {"w" * 200} """ > . \\"'
MILK = "I went to the kitchen. There was a fridge but it had no milk. Am I disappointed?"
BATCH = "\n".join([json.dumps({"id": "a", "story": MILK}), "{broken", json.dumps({"id": MARKUP, "story": MILK})])
KINDS = ["answer", "free", "annotated", "why_not", "unknown", "choice", "check", "long", "sentence", "write", "audit"]
KINDS += ["book"]


@pytest.fixture(scope="module")
def results(checker, explainer, generated_folder, tmp_path_factory):
    check = checker.check((ROOT / "examples/cellar.txt").read_text(), state=True)
    long = checker.check(["Rex murdered Bo.", *["Ida wept."] * 8, f"Ida read {MARKUP}.", "Bo sang."], state=True)
    folder = tmp_path_factory.mktemp("book")
    (folder / "1.md").write_text("# The Mill\n\nIda is a vegetarian. Rex murdered Bo.\n\n" + "Ida wept. " * LONG)
    (folder / "2.md").write_text("# The Ford\n\nBo sang to Rex.\n")
    book = checker.check(folder, page=True, bible="Tom is dead.\nIda is witty.")
    first, second, third = check.sentences
    refused = (Rejected(third.text, "contradicted", third.cause, third.proof),)
    return {
        "answer": explainer.explain(MILK),
        "free": explainer.explain("Ida hoped to win the race. Bo won it. How does Ida feel?"),
        "annotated": explainer.explain("Tom feared that it would rain. It did not rain."),
        "why_not": explainer.explain(ROOT / "examples/picnic.lp", query="let_down(ida,bread)"),
        "unknown": explainer.explain("There is an ovenn in the kitchen. Can it bake the bread?"),
        "choice": explainer.choose("Ida trained for months and won the race.", "She was furious.", "She was proud."),
        "check": check,
        "long": long,
        "book": book,
        "sentence": third,
        "write": Continuation("story", (first.text,), (Written(second.text, refused, second.frames),), {}),
        "audit": storyproof.audit(generated_folder, jobs=1),
    }


@pytest.fixture(scope="module")
def hostile(results):
    """Results with the worst text in each field that a user can fill."""
    proof = (Step(HOSTILE, "fact", HOSTILE, HOSTILE), Step(HOSTILE, "rule", HOSTILE, HOSTILE, (0,), HOSTILE))
    sentences = tuple(replace(each, text=HOSTILE, proof=proof) for each in results["check"].sentences)
    return [
        storyproof.Explanation(HOSTILE, HOSTILE, HOSTILE, HOSTILE, proof, notes=(HOSTILE,)),
        storyproof.Choice(HOSTILE, HOSTILE, (storyproof.Ending(HOSTILE, (HOSTILE,), (HOSTILE,)),), None, None, proof),
        storyproof.StoryCheck(HOSTILE, sentences),
        Unreadable(HOSTILE, InputError(HOSTILE)),
        proof,
        Continuation(HOSTILE, (HOSTILE,), (), {}, HOSTILE, (Rejected(HOSTILE, "garbled", HOSTILE),)),
        replace(results["audit"], findings=(Defect("wrong_answer", HOSTILE, Position(HOSTILE)),)),
    ]


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(viewport={"width": 360, "height": 700})


@pytest.fixture
def visit(tab, write):
    """Opens HTML as a local file. It may ask for nothing else, and the browser may have no complaint."""
    requests, complaints, files = [], [], []
    listeners = {"request": lambda sent: requests.append(sent.url), "console": lambda m: complaints.append(m.text)}

    def opened(html):
        files.append(write(f"{len(files)}.html", html).as_uri())
        tab.goto(files[-1])
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield opened
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert (requests, complaints) == (files, [])


def assert_sound(page):
    """With everything unfolded, nothing overflows, and each link has one target."""
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(each => '#' + each.id)")
    assert len(ids) == len(set(ids))
    assert set(page.evaluate("[...document.links].map(link => link.getAttribute('href'))")) <= set(ids)


@pytest.mark.parametrize("kind", KINDS)
def test_a_page_loads_nothing_and_fits_a_narrow_screen(visit, results, kind):
    page = visit(to_html(results[kind]))
    assert "default-src 'none'" in page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert_sound(page)


def test_conflicting_sentences_link_to_each_other(visit, results):
    page = visit(to_html(results["check"]))
    page.click(".contradicted .conflict a")
    assert page.inner_text(":target .prose").startswith("Ida put the lantern")
    page.click(":target .conflict a")
    assert page.inner_text(":target .prose") == "She lit the lantern."


def test_the_timeline_shows_how_long_a_state_lasts(visit, results):
    cells = visit(to_html(results["check"])).locator("tr", has_text='lock("chest")').locator("td")
    assert cells.all_inner_texts() == ["The chest is locked.", "no longer known"]
    assert cells.first.get_attribute("colspan") == "2"
    page = visit(to_html(results["long"]))
    assert page.locator(".held", has_text="Bo is dead.").count() == 2
    page.locator(".scroll").first.press("ArrowRight")
    page.wait_for_function("() => document.querySelector('.scroll').scrollLeft > 0")


def test_a_book_is_shown_by_chapter_and_by_character(visit, results):
    page = visit(to_html(results["book"]))
    mill, ford, ida, *others = page.locator(".fold > summary").all_inner_texts()
    assert re.fullmatch(r"The Mill 52 sentences · Ida, \w+, \w+\s*", mill)
    assert (ford.split()[-2:], ida.split()) == (["1", "finding"], ["Ida", "51", "sentences"])
    assert [other.split()[0] for other in others if "finding" in other] == ["Bo"]
    assert "Bo is dead." in page.locator(".fold", has=page.locator("summary > b", has_text="Bo")).text_content()
    page.locator(".finding .cited a").last.click()
    assert page.locator(":target").is_visible()
    assert page.inner_text(":target") == "Rex murdered Bo."
    assert "Ida is witty." in page.inner_text(".note")


def test_a_books_page_grows_only_with_its_text(results):
    book = results["book"]
    longer = replace(book, sentences=(*book.sentences, *[book.sentences[5]] * 5000))
    assert len(to_html(longer)) - len(to_html(book)) < 5000 * 60


def test_users_text_stays_text_in_a_book(visit, results):
    book, cited = results["book"], storyproof.Citation(HOSTILE, HOSTILE, 1, 0)
    finding = replace(book.findings[0], rule=HOSTILE, reason=HOSTILE, earlier=(cited,))
    changes = dict.fromkeys(["text", "cause", "file", "chapter"], HOSTILE)
    sentences = [replace(each, **changes, verdict="unchecked") for each in book.sentences[:-1]]
    who = storyproof.Character(HOSTILE, (HOSTILE,), (0,), (storyproof.LastingFact(HOSTILE, cited),))
    last = replace(book.sentences[-1], **changes, finding=finding)
    page = visit(to_html(storyproof.StoryCheck("book", (*sentences, last), tuple(sentences[:1]), (who,))))
    assert page.locator("script, img").count() == 0
    assert page.get_attribute(".text .unchecked", "title").startswith(f"Unchecked: {MARKUP}")
    assert_sound(page)


def test_the_keyboard_folds_a_proof(visit, results):
    page = visit(to_html(results["answer"]))
    premise = page.locator("summary", has_text="axiom 49.67").first
    page.keyboard.press("Tab")
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    for shown in (False, True):
        page.keyboard.press("Enter")
        assert premise.is_visible() == shown
    assert "axioms/theories/emotions.lp" in premise.inner_text()


def test_a_shared_premise_stands_once_and_its_link_unfolds_it(visit):
    proof = [Step("a", "fact", "A.", "f"), Step("b", "rule", "B.", "f", (0,)), Step("c", "rule", "C.", "f", (1, 0))]
    page = visit(to_html(tuple(proof)))
    assert page.locator(".kind").count() == 3
    page.click("summary:has-text('B.')")
    page.click(".see")
    assert page.locator(":target").is_visible()


def test_an_abridged_proof_unfolds_to_every_step(visit, results):
    page, steps = visit(to_html(results["free"])), len(results["free"].proof)
    assert page.locator("article > .proof .kind").count() < steps / 2
    page.click(".full > summary")
    assert page.locator(".full .kind:visible").count() == steps


def test_a_very_deep_proof_nests_only_so_far(visit):
    proof = (Step("p(0)", "fact", "0", "f"), *(Step(f"p({n + 1})", "rule", "So.", "f", (n,)) for n in range(2000)))
    page = visit(to_html(proof))
    assert page.evaluate("document.querySelectorAll('.kind').length") == len(proof)
    assert page.evaluate("nested => document.querySelector(nested)", "details " * (MAX_DEPTH + 1)) is None
    assert_sound(page)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("annotated", ["It did not rain.", "relieved"]),
        ("why_not", ["Why not", "let_down(ida,bread)", "Fails"]),
        ("unknown", ['The graph has no "ovenn". Did you mean "oven"']),
        ("choice", ["chosen, by events", "Against: Ending 1"]),
        ("write", ["1 refused candidate", "She lit the lantern.", "locked_stays_shut"]),
        ("audit", ["concepts in two splits", "50.0%", "unmet_expectations"]),
        ("long", [MARKUP]),
    ],
)
def test_what_a_page_says(visit, results, kind, texts):
    said = visit(to_html(results[kind])).text_content("main")
    assert [text for text in texts if text not in said] == []


def test_kinds_and_schemes_look_different(visit):
    page = visit(to_html(tuple(Step("a", kind, "A.", "f") for kind in ("rule", "fact", "edge", "absent", "assumed"))))
    assert (
        len(set(page.eval_on_selector_all(".kind", "all => all.map(e => getComputedStyle(e, ':before').content)"))) == 5
    )
    papers = set()
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(papers) == 2


def test_users_text_stays_text(visit, hostile):
    page = visit(to_html(*hostile))
    assert page.locator("script, img").count() == 0
    articles = page.locator("article").all_text_contents()
    assert [rf"{MARKUP} \x1b[2J\x00\u202e" in article for article in articles] == [True] * len(hostile)
    assert not re.search("[\x00\x1b\u202e]", page.content())
    assert_sound(page)


def test_dot_spells_out_what_would_garble_it():
    assert r"\\u202e\\x1b\"];" in proof_dot((Step("a", "fact", '\u202e\x1b"];', "f"),))


def test_fragments_share_a_notebook_and_leave_it_alone(visit, results):
    cells = [*results.values(), results["check"], show(results["answer"].proof)]
    host = '<!DOCTYPE html><meta charset="utf-8"><p class="note" id="host">Mine</p>'
    style = "(s => [...s].map(name => s.getPropertyValue(name)))(getComputedStyle(document.getElementById('host')))"
    before = visit(host).evaluate(style)
    page = visit(host + "".join(cell._repr_html_() for cell in cells))
    assert page.evaluate(style) == before
    assert page.locator(".storyproof article").count() == len(cells)
    assert_sound(page)


@pytest.mark.parametrize("render", [to_html, to_rdf])
def test_a_list_is_no_result(render):
    with pytest.raises(TypeError, match="each as an argument of its own"):
        render([])


def test_a_batch_is_one_page_with_its_bad_record_in_place(cli, visit):
    page = visit(cli("explain", "-", "--format", "html", stdin=BATCH, status=2).stdout)
    assert page.locator("article header .badge").all_inner_texts() == ["yes", "not read", "yes"]
    assert_sound(page)


def test_a_batch_is_one_rdf_document(cli):
    graph = Graph().parse(data=cli("explain", "-", "--format", "rdf", stdin=BATCH, status=2).stdout)
    assert {str(graph.value(node, SP.id)) for node in graph.subjects(RDF.type, SP.Explanation)} == {"a", MARKUP}
    assert len(list(graph.subjects(RDF.type, SP.Unreadable))) == 1


@pytest.mark.parametrize("kind", ["answer", "free", "annotated", "choice", "sentence"])
def test_rdf_has_the_whole_proof(results, kind):
    proof, graph = results[kind].proof, Graph().parse(data=to_rdf(results[kind]))
    nodes = sorted(graph.subjects(SP.atom), key=lambda node: int(node.rsplit(":", 1)[1]))
    for step, node in zip(proof, nodes, strict=True):
        assert str(graph.value(node, RDFS.label)) == step.text
        assert set(graph.objects(node, PROV.wasDerivedFrom)) == {nodes[at] for at in step.premises}
        if step.kind == "rule":
            [plan] = graph.objects(node, PROV.wasGeneratedBy / PROV.qualifiedAssociation / PROV.hadPlan)
            assert (str(graph.value(plan, SP.axiom) or ""), str(graph.value(plan, SP.source))) == (
                step.axiom,
                step.source,
            )


def test_rdf_traces_a_contradiction_to_its_sentences(results):
    graph = Graph().parse(data=to_rdf(results["check"]))
    [(later, earlier)] = graph.subject_objects(SP.conflictsWith)
    assert {later, earlier} <= set(graph.objects(later, PROV.wasDerivedFrom * "+" / PROV.hadPrimarySource))


def test_the_manuals_query_finds_the_axioms(results):
    [query] = re.findall(r"```sparql\n(.*?)```", (ROOT / "docs/pages.md").read_text(), re.DOTALL)
    rows = Graph().parse(data=to_rdf(results["answer"])).query(query)
    assert {str(row.axiom) for row in rows} == set(results["answer"].axioms)


def test_users_text_stays_text_in_rdf(hostile):
    turtle = to_rdf(*hostile[:5], (Step("a", "fact", 'two\nlines \ud800\\"', "f"),))
    assert not re.search("[\x00\x1b\u202e]", turtle)
    graph = Graph().parse(data=turtle)
    assert set(map(str, graph.objects(None, RDFS.label))) == {HOSTILE, 'two lines ?\\"', "f"}
    assert all(isinstance(node, URIRef) and re.fullmatch(r"urn:[\w:%.~-]+", node) for node in graph.subjects())


def test_rdf_names_its_extra_and_nothing_is_imported_early():
    code = (
        "import sys; from storyproof.commands import main; assert not {'jinja2', 'rdflib'} & set(sys.modules);"
        "sys.modules['rdflib'] = None; main()"
    )
    command = [sys.executable, "-c", code, "explain", "--format", "rdf"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "pip install '.[rdf]'" in done.stderr


@pytest.mark.parametrize("name", ["Audit", "Choice", "Continuation", "Explanation", "SentenceCheck", "StoryCheck"])
def test_results_have_a_notebook_display_before_any_rendering_is_imported(name):
    code = f"import sys, storyproof; storyproof.{name}._repr_html_; sys.exit('storyproof.rendering' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
