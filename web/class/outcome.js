// Shows how a build or a check went, to the pupil and to the teacher alike.

/** @import { Ending, Opening } from "../types" */
/** @import { Editor } from "./editor.js" */
/** @import { Outcome, Place, Problem, Tip, Verdict } from "./types" */
import { hasRightToLeftLetter } from "../common/direction.js";
import { label, message } from "../common/words.js";
import { blocks } from "./blocks.js";
import { listing, make, paragraph, prose } from "./dom.js";

/** A panic says where it starts, but not where it ends. So many letters reach the end of a line. */
const REST_OF_LINE = 200;
/** In the compiler's words: what comes before a sentence of ours, and that sentence. */
const HEADING_AND_SENTENCE = /^([ |^-]*(?:\w+: )?)(.*)$/;
const QUOTED_LINE = /^ *\d+ \|/;

/**
 * Underlines the problems, and gives the elements that tell of them.
 * @param {Outcome} outcome
 * @param {Editor} editor
 */
export function explain({ problems, verdict, explanation }, editor, { keepsCursor = false } = {}) {
  editor.underline(problems);
  const first = problems[0];
  if (first?.isError) return explainError(first, editor, keepsCursor);

  const warning = first ? explainWarning(first, editor) : [];
  if (verdict?.passed) {
    const passed = heading(label("Passed"), "good passed");
    const rest = blocks(explanation ?? verdict.title);
    // A warning with a tip is a bug that the check has not seen. Any other is only underlined.
    return first?.tip ? [passed, ...warning, ...rest] : [passed, ...rest];
  }
  if (!verdict) return warning;
  /** @type {HTMLElement[]} */
  const top = [heading(label("Not yet"), verdict.moment ? "bad" : "bad no-game")];
  const { place } = verdict;
  if (place) {
    editor.underline([{ isError: true, message: verdict.title, words: "", place }, ...problems]);
    if (!keepsCursor) editor.goTo(place);
    top.push(buttonTo(place, editor));
  }
  return [...top, ...explainVerdict(verdict), ...warning];
}

/**
 * @param {Problem} warning
 * @param {Editor} editor
 */
function explainWarning({ remark = "", tip, place }, editor) {
  /** @type {HTMLElement[]} */
  const parts = [prose(label("The compiler has a remark: {remark}", { remark }))];
  if (place) parts.push(buttonTo(place, editor));
  return [...parts, ...explainTip(tip)];
}

/** @param {Verdict} verdict */
export function explainVerdict({ setting, title, rows, tip, advice }) {
  const facts = make("dl", { className: "facts" });
  for (const row of rows) {
    facts.append(make("dt", {}, row.label), make("dd", {}, paragraph(row.words)));
  }
  // What helps most comes first, since the pane may show only a few lines.
  /** @type {HTMLElement[]} */
  const finding = [paragraph(title)];
  if (tip) finding.push(make("div", { className: "panic-tip" }, ...explainTip(tip)));
  if (rows.length > 0) finding.push(facts);
  return [...finding, ...blocks(advice), ...blocks(setting)];
}

/**
 * @param {Problem} error
 * @param {Editor} editor
 * @param {boolean} keepsCursor
 */
function explainError({ words, tip, place }, editor, keepsCursor) {
  /** @type {HTMLElement[]} */
  const parts = [heading(label("It does not compile yet"), "bad compile-error no-game")];
  // An empty file has no line to go to.
  if (place && place.line > 0) {
    if (!keepsCursor) editor.goTo(place);
    parts.push(buttonTo(place, editor));
  }
  parts.push(compilersWords(words), ...explainTip(tip));
  return parts;
}

/** @param {string} text It runs from left to right, but a sentence of ours in it may not. */
function compilersWords(text) {
  const made = listing("");
  for (const [index, line] of text.split("\n").entries()) {
    if (index > 0) made.append("\n");
    if (hasRightToLeftLetter(line) && !QUOTED_LINE.test(line)) {
      const [, heading = "", sentence = line] = line.match(HEADING_AND_SENTENCE) ?? [];
      made.append(heading, make("bdi", { dir: document.dir || "ltr" }, sentence));
    } else {
      made.append(line);
    }
  }
  return made;
}

/** @param {Tip | null | undefined} tip */
export function explainTip(tip) {
  if (!tip) return [];
  /** @type {HTMLElement[]} */
  const parts = [prose(label("Tip: {tip}", { tip: tip.words }), "note tip")];
  if (tip.rust) parts.push(listing(tip.rust));
  if (tip.fixHeading && tip.fixed) parts.push(paragraph(tip.fixHeading), listing(tip.fixed));
  return parts;
}

/**
 * @param {string} words
 * @param {string} className
 */
function heading(words, className) {
  return make("h2", { className }, words);
}

/**
 * @param {Place} place
 * @param {Editor} editor
 */
export function buttonTo(place, editor) {
  const button = make("button", {}, label("Go to line {line}", { line: place.line }));
  button.onclick = () => {
    editor.goTo(place);
    editor.focus();
  };
  return button;
}

/**
 * Opens a game at the frame where its check failed.
 * @param {Verdict | undefined} verdict
 * @returns {Opening}
 */
export function openingFor(verdict) {
  if (!verdict?.moment) return {};
  const { frame, replay, value } = verdict.moment;
  // The game reads a notice's first line, and shows the rest.
  const firstLine = value ? `frame ${frame} value ${value}` : `frame ${frame}`;
  const notice = `${firstLine}\n${message("The check stopped here.")}`;
  return { replay, pauseAt: frame, notice };
}

/**
 * A problem to underline, if the game has panicked in its own code.
 * @param {Ending} ending It is the game's own word, so its fields may be anything.
 */
export function panicOf(ending) {
  const withSlashes = String(ending.place).replaceAll("\\", "/");
  const match = withSlashes.match(/(src\/.*):(\d+):(\d+)$/);
  if (!match) return undefined;
  const [, path = "", line, column] = match;
  const place = { path, line: Number(line), column: Number(column), length: REST_OF_LINE };
  return { isError: true, message: String(ending.message), words: "", place };
}
