// Shows how a build or a check went, to the pupil and to the teacher alike.

/** @import { Opening } from "../types" */
/** @import { Editor } from "./editor.js" */
/** @import { Outcome, Verdict } from "./types" */
import { make, prose } from "./dom.js";

/**
 * Underlines the problems, and gives the words about them.
 * @param {Outcome} outcome
 * @param {Editor} editor
 */
export function explain({ problems, verdict, explanation }, editor) {
  editor.underline(problems);
  const first = problems[0];
  const heading = (/** @type {string} */ words, className = "bad") =>
    make("h2", { className }, words);
  const onclick = () => {
    editor.goTo(first?.place);
    editor.focus();
  };
  const link = first?.place ? [make("button", { onclick }, `Go to line ${first.place.line}`)] : [];
  if (first?.isError) {
    editor.goTo(first.place);
    return [
      heading("It does not compile yet"),
      make("pre", {}, first.words),
      ...(first.tip ? [prose(`Tip: ${first.tip.words}`)] : []),
      ...(first.tip?.rust ? [make("pre", {}, first.tip.rust)] : []),
      ...link,
    ];
  }
  const remark = first ? [prose(`The compiler has a remark: ${first.message}`), ...link] : [];
  if (!verdict) return remark;
  if (verdict.passed) return [heading("Passed", "good"), prose(explanation ?? verdict.words)];
  return [heading("Not yet"), make("pre", {}, verdict.words), ...remark];
}

/**
 * @param {Verdict | undefined} verdict
 * @returns {Opening}
 */
export function openingFor(verdict) {
  if (!verdict?.moment) return {};
  const { frame, replay } = verdict.moment;
  return { replay, pauseAt: frame, notice: `frame ${frame}\nThe check stopped here.` };
}
