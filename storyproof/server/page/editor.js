// An editor is a transparent textarea over a copy of its text, which has the colours and the marks.

const TOKENS = {
  lp: /(?<annotation>%!.*)|(?<comment>%.*)|(?<string>"(?:[^"\\]|\\.)*")|(?<keyword>:-|\bnot\b|#\w+)|(?<variable>\b[A-Z_]\w*)/g,
  clif: /(?<annotation>;!.*)|(?<comment>;.*)|(?<string>"[^"]*")|(?<keyword>(?<=\()(?:forall|exists|iff?|and|or|not|etc)\b)/g,
};

// Strings among the children become text, and never markup.
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// The text with each of these ranges, which are in order, in a span of its kind.
function spans(text, ranges) {
  const parts = [];
  let done = 0;
  for (const { start, end, kind } of ranges) {
    parts.push(text.slice(done, start), element("span", kind, text.slice(start, end)));
    done = end;
  }
  return [...parts, text.slice(done)];
}

// One element for each line of code. A fault has a `line`, a `column` and a `severity`.
export function codeLines(text, format, faults = []) {
  return text.split("\n").map((line, at) => {
    const coloured = (part) => spans(part, [...part.matchAll(TOKENS[format])].map((found) => ({
      start: found.index,
      end: found.index + found[0].length,
      kind: Object.keys(found.groups).find((name) => found.groups[name]),
    })));
    const fault = faults.find((each) => each.line === at + 1);
    if (!fault) return element("div", "", ...coloured(line));
    const start = [...line].slice(0, Math.max(fault.column - 1, 0)).join("").length;
    const [word] = line.slice(start).match(/^\w+|^.?/u);
    const [before, after] = [line.slice(0, start), line.slice(start + word.length)].map(coloured);
    return element("div", fault.severity, ...before, element("span", "slip", word), ...after);
  });
}

// Where each sentence stands in the text. One that was tidied for reading may not be found, and has no range.
export function sentenceRanges(text, sentences) {
  const conflicting = new Set(sentences.flatMap((sentence) => sentence.conflicts_with));
  let done = 0;
  return sentences.flatMap((sentence, at) => {
    const words = sentence.text.split(/[^\p{L}\p{N}]+/u).filter(Boolean).slice(0, 400);
    const pattern = new RegExp(`["“]?${words.join("[^\\p{L}\\p{N}]+")}[.!?"”]*`, "gu");
    pattern.lastIndex = done;
    const found = words.length && pattern.exec(text);
    if (!found) return [];
    done = pattern.lastIndex;
    const kind = sentence.verdict === "consistent" && conflicting.has(at) ? "cited" : sentence.verdict;
    return [{ start: found.index, end: done, kind: `is-${kind}`, number: at + 1 }];
  });
}

export function paint(area, format, { faults, sentences = [] }) {
  const text = area.value;
  area.parentElement.classList.toggle("code", format !== "text");
  const parts = format === "text" ? spans(`${text}\n`, sentenceRanges(text, sentences)) : codeLines(text, format, faults);
  area.previousElementSibling.replaceChildren(...parts);
}

export function selectLine(area, number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  area.previousElementSibling.children[number - 1]?.scrollIntoView({ block: "center" });
}
