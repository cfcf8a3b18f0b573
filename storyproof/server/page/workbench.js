// Sends what is typed to the API, and shows what comes back. The only markup that it takes is the server's `html`,
// in which users' text is escaped.
import { codeLines, element, paint, selectLine, sentenceRanges } from "./editor.js";

const $ = (id) => document.getElementById(id);
const FIELDS = { story: ["story", "story_format", "question", "suppose"], axioms: ["axioms", "axioms_format"] };
const NAMES = Object.keys(FIELDS);
const PAUSE = { story: 50, axioms: 150 }; // Milliseconds after a key, before solving.
const LISTED = { models: 10, assume: 3 };
const MAX_FILE = 4 << 20;
const ATOM = /^-?[a-z]\w*(\(.*\))?\.?$/;
const editors = { story: {}, axioms: {} }; // Each has its marks, the name of its `file`, and its `previous` contents.
const running = new Map();
let timer, linted, failures;

const theory = () => ({ axioms: $("axioms").value, axioms_format: $("axioms_format").value, html: true });
const story = () => ({ story: $("story").value, story_format: $("story_format").value, ...theory() });
const clear = (...ids) => ids.forEach((id) => $(id).replaceChildren());
const repaint = () => NAMES.forEach((name) => paint($(name), $(`${name}_format`).value, editors[name]));

function contents(name) {
  const { typedIn, file } = editors[name];
  return { ...Object.fromEntries(FIELDS[name].map((id) => [id, $(id).value])), typedIn, file };
}

function keep() {
  const entries = NAMES.map((name) => [name, { ...contents(name), previous: editors[name].previous }]);
  try {
    localStorage.setItem("storyproof", JSON.stringify(Object.fromEntries(entries)));
  } catch {
    $("hint").textContent = "The browser would not keep this for a reload. Save your work as files.";
  }
}

function recalled() {
  try {
    return JSON.parse(localStorage.getItem("storyproof"));
  } catch {
    return null;
  }
}

function showStatus() {
  const busy = Boolean(timer) || running.size > 0;
  document.body.dataset.busy = busy;
  const done = document.body.classList.contains("stale") ? "Not solved" : "Up to date";
  $("status").textContent = running.has("verify") ? "Verifying…" : busy ? "Solving…" : done;
}

function stop(route) {
  running.get(route)?.abort();
  running.delete(route);
}

// A route has one request at a time. An older one is dropped, so the server can end it, and gives null.
async function call(route, body, search = "") {
  stop(route);
  const controller = new AbortController();
  running.set(route, controller);
  showStatus();
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(`api/${route}${search}`, { ...post, signal: controller.signal })
    .then((response) => response.json().catch(() => ({ error: { message: `the server said: ${response.statusText}` } })))
    .catch(() => ({ error: { message: "the server does not answer", remedy: "Is `storyproof serve` still running?" } }));
  if (controller.signal.aborted) return null;
  running.delete(route);
  setTimeout(showStatus);
  return reply;
}

function faultLine({ message, remedy = "", file, line }) {
  const place = file && line ? `${file}:${line}: ` : "";
  return element("p", `fault error ${file?.startsWith("theory.") ? "of-axioms" : ""}`, place, element("b", "", "error: "), `${message} `, element("span", "aside", remedy));
}

// Puts a reply's parts in their places, with the same readings open as before, or else its error in `place`.
function show(reply, place) {
  if (reply.error) return $(place).replaceChildren(faultLine(reply.error));
  const open = [...document.querySelectorAll(".reading[open]")].map((each) => each.id);
  const { content } = Object.assign(document.createElement("template"), { innerHTML: reply.html });
  for (const part of content.children) $(part.dataset.into).replaceChildren(...part.childNodes);
  for (const id of open) $(id)?.setAttribute("open", "");
}

function markFault(error) {
  editors.story.faults = error?.file?.startsWith("story.") ? [{ ...error, severity: "error" }] : [];
  repaint();
}

async function lint() {
  if (linted === JSON.stringify(theory())) return;
  linted = JSON.stringify(theory());
  const reply = await call("lint", theory());
  if (!reply) return;
  if (reply.error) linted = null;
  show(reply, "lint");
  editors.axioms.faults = reply.findings;
  repaint();
}

// After a fault, the last good results stay in sight, dimmed.
async function follow() {
  const { story: text, story_format: format } = story();
  const followed = format === "text" ? text.trim() : /^\s*storyproof_reading\s*\(/m.test(text);
  const reply = followed ? await call("overview", story()) : (stop("overview"), {});
  if (!reply) return null;
  document.body.classList.toggle("stale", Boolean(reply.error));
  clear("problem");
  if (followed) show(reply, "problem");
  else clear("verdict", "timeline", "sentences");
  editors.story.sentences = reply.sentences;
  markFault(reply.error);
  return reply;
}

async function ask() {
  const [question, suppose, listing] = ["question", "suppose", "listing"].map((id) => $(id).value.trim());
  keep();
  const [told, english] = [$("story").value.trim(), $("story_format").value === "text"];
  // A story of facts may ask its own question, or have no answer set. A counterexample may have no facts.
  if (english ? !(told && (question || suppose || listing)) : !(told || question)) {
    stop("explain");
    clear("brief", "answer");
    return showStatus();
  }
  const asked = { [ATOM.test(question) ? "query" : "question"]: question, suppose: suppose ? [suppose] : [] };
  if (listing) asked[listing] = LISTED[listing];
  const reply = await call("explain", { ...story(), ...asked });
  if (!reply) return;
  clear("answer");
  show(reply, "brief");
  markFault(reply.error);
}

async function solve() {
  timer = null;
  stop("explain");
  lint();
  const reply = await follow();
  if (reply && !reply.error) await ask();
  showStatus();
}

function changed(pause = 0) {
  keep();
  repaint();
  clearTimeout(timer);
  timer = setTimeout(solve, pause);
  showStatus();
}

function edited(name, pause) {
  editors[name].typedIn = true;
  if (name === "axioms") {
    stop("verify");
    $("report-panel").classList.add("outdated");
  }
  changed(pause);
}

// An editor's text becomes its previous one, unless that would put out a text that was typed in for one that wasn't.
function replace(name, next, swap = false) {
  const editor = editors[name];
  const now = contents(name);
  if (swap || (now[name] && (now.typedIn || !editor.previous?.typedIn))) editor.previous = now;
  fill(name, next);
}

function fill(name, next) {
  for (const id of FIELDS[name]) if (typeof next[id] === "string") $(id).value = next[id];
  Object.assign(editors[name], { typedIn: next.typedIn, file: next.file, faults: [], sentences: [] });
  document.querySelector(`[data-previous=${name}]`).hidden = !editors[name].previous;
  if (name === "axioms") {
    stop("verify");
    $("report-panel").hidden = true;
    linted = null;
  }
  if (name === "story") $("listing").value = "";
  $("hint").textContent = next.hint ?? "";
  changed();
}

async function verify(mutate) {
  Object.assign($("report-panel"), { hidden: false, className: "" });
  $("report").replaceChildren(element("p", "aside", "Searching every small story…"));
  const reply = await call("verify", { ...theory(), mutate });
  if (!reply) return clear("report");
  failures = reply.failures;
  show(reply, "report");
  $("report-panel").focus();
}

async function showSource(source) {
  const [, own, line] = source.match(/^(theory|story)\.\w+:(\d+)/) ?? [];
  if (own) return selectLine($(own === "story" ? own : "axioms"), Number(line));
  const reply = await call("rule", null, `?${new URLSearchParams({ source })}`);
  if (!reply) return;
  $("rule-source").textContent = source;
  $("rule-text").replaceChildren(...(reply.error ? [faultLine(reply.error)] : codeLines(reply.text, "lp")));
  $("rule").showModal();
}

function open(name) {
  $("file").value = "";
  $("file").onchange = async () => {
    const [file] = $("file").files;
    const text = file.size > MAX_FILE ? null : await textOf(file);
    if (text === null || /[\0\ufffd]/.test(text)) {
      const error = { message: `${file.name} is not plain Unicode text of up to 4 MB`, remedy: "Save it as text in UTF-8." };
      return show({ error }, "problem");
    }
    const format = file.name.toLowerCase().match(/\.(lp|clif)$/)?.[1] ?? (name === "story" ? "text" : "lp");
    replace(name, { [name]: text, [`${name}_format`]: format, file: file.name });
  };
  $("file").click();
}

// Unlike `file.text()`, this heeds a byte order mark.
const textOf = (file) => new Promise((resolve) => {
  const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result) });
  reader.readAsText(file);
});

function save(name) {
  const suffix = $(`${name}_format`).value.replace("text", "txt");
  const href = URL.createObjectURL(new Blob([$(name).value]));
  Object.assign(element("a", ""), { href, download: editors[name].file ?? `${name === "story" ? name : "theory"}.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const ACTIONS = {
  open,
  save,
  previous: (name) => replace(name, editors[name].previous, true),
  source: showSource,
  async query(atom) {
    $("question").value = atom;
    $("suppose").value = $("listing").value = "";
    await ask();
    $("answer-panel").focus();
  },
  append(example) {
    const mark = $("axioms_format").value === "clif" ? ";!" : "%!";
    $("axioms").value = `${$("axioms").value.trimEnd()}\n\n${example.replace(/^%!/gm, mark)}`;
    edited("axioms");
  },
  failure(at) {
    const { story: text, query } = failures[at];
    replace("story", { story: text.replace(/^% storyproof .*\n/, ""), story_format: "lp", question: query, suppose: "" });
  },
};

document.addEventListener("click", (event) => {
  const [action, value] = Object.entries(event.target.closest("button")?.dataset ?? {})[0] ?? [];
  if (action) event.preventDefault(), ACTIONS[action](value);
});
for (const name of NAMES) {
  $(name).oninput = () => edited(name, PAUSE[name]);
  $(`${name}_format`).onchange = () => (delete editors[name].file, edited(name));
}
$("story").onclick = () => {
  const caret = $("story").selectionStart;
  const found = sentenceRanges($("story").value, editors.story.sentences ?? []).find((each) => each.start <= caret && caret <= each.end);
  for (const each of document.querySelectorAll(".reading")) each.open = each.id === `reading-${found?.number}`;
};
$("question").oninput = $("suppose").oninput = keep;
$("ask").onsubmit = (event) => (event.preventDefault(), ask());
$("listing").onchange = ask;
$("verify").onclick = () => verify(false);
$("mutate").onclick = () => verify(true);
$("close").onclick = () => $("rule").close();

const kept = recalled();
for (const name of kept ? NAMES : []) {
  editors[name].previous = kept[name]?.previous;
  fill(name, kept[name] ?? {});
}
const examples = await call("examples");
const load = (example) => NAMES.forEach((name) => replace(name, example));
$("examples").append(...examples.map((example, at) => new Option(example.title, at)));
$("examples").onchange = () => $("examples").value && load(examples[$("examples").value]);
$("examples").onblur = () => ($("examples").value = "");
if (!kept) load(examples[0]);
