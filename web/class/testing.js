// Runs the pupil's own tests, and shows how each went.

/** @import { Editor } from "./editor.js" */
/** @import { Problem, TestRow } from "./types" */
/** @import { Workspace } from "./workspace.js" */
import { counted, label, message } from "../common/words.js";
import { element, listing, make, paragraph } from "./dom.js";
import { buttonTo, explain, explainTip } from "./outcome.js";
import { showResult } from "./task-panel.js";

const STATES = {
  failed: label("✗ Failed"),
  outOfTime: label("Not run"),
  passed: label("✓ Passed"),
  ignored: label("Ignored"),
};
const FIRST_TEST = `#[test]
fn it_plays_for_a_second() {
    let mut test = arcade::Test::<MyGame>::new(1);
    test.step(60);
    assert_eq!(test.frame(), 60);
}`;

/** @param {Workspace} workspace */
export function setUpTesting(workspace) {
  element("test").onclick = () => runTests(workspace, []);
}

/**
 * @param {Workspace} workspace
 * @param {string[]} flags Parts of the names of the tests to run. With none, all are run.
 */
export function runTests(workspace, flags) {
  workspace.jobs.add("test", async () => {
    const { name, editor } = workspace.current;
    // A test may play the recording that is going on.
    await workspace.current.flags.recorder.saveNow();
    const reply = await workspace.server.call("test", { name }, JSON.stringify(flags));
    if (reply.problems.length > 0) {
      showResult(explain(reply, editor));
      return;
    }
    editor.underline(problemsIn(reply.tests));
    if (reply.tests.length > 0) showResult(explainTests(reply.tests, editor));
    else if (flags.some((word) => !word.startsWith("-"))) showResult(explainNoMatch(flags));
    else showResult(explainNoTests());
  });
}

/** @param {TestRow[]} tests */
function problemsIn(tests) {
  /** @type {Problem[]} */
  const problems = [];
  for (const { state, reason, said, place } of tests) {
    if (state !== "failed") continue;
    problems.push({ isError: true, message: `${reason}\n${said}`.trim(), words: "", place });
  }
  return problems;
}

/**
 * @param {TestRow[]} tests
 * @param {Editor} editor
 */
function explainTests(tests, editor) {
  const list = make("ul", { className: "tests" });
  // What went wrong comes first, since the pane may show only a few lines.
  for (const state of Object.keys(STATES)) {
    for (const test of tests) {
      if (test.state === state) list.append(explainTest(test, editor));
    }
  }
  return [summaryOf(tests), list];
}

/** @param {TestRow[]} tests */
function summaryOf(tests) {
  const countOf = (/** @type {TestRow["state"]} */ wanted) =>
    tests.filter(({ state }) => state === wanted).length;
  const heading = (/** @type {string} */ words, className = "") => make("h2", { className }, words);
  if (countOf("failed") > 0) {
    const count = countOf("failed");
    return heading(counted("{count} test failed.", "{count} tests failed.", { count }), "bad");
  }
  if (countOf("outOfTime") > 0) return heading(message("Your tests take too long."), "bad");
  const count = countOf("passed");
  if (count === 0) return heading(message("No test was run."), "note");
  return heading(counted("{count} test passed.", "{count} tests passed.", { count }), "good");
}

/**
 * @param {TestRow} test
 * @param {Editor} editor
 */
function explainTest({ name, state, reason, said, tip, place }, editor) {
  const code = make("code", { translate: false }, name);
  const firstLine = make("div", { className: "row" }, make("strong", {}, STATES[state]), code);
  const item = make("li", {}, firstLine);
  item.dataset.state = state;
  if (state === "failed" && place) firstLine.append(buttonTo(place, editor));
  if (state === "outOfTime") firstLine.append(message("The tests before it used up the time."));
  if (reason) item.append(paragraph(reason));
  if (said) item.append(listing(said));
  item.append(...explainTip(tip));
  return item;
}

/** @param {string[]} flags */
function explainNoMatch(flags) {
  const words = flags.filter((word) => !word.startsWith("-")).join(" ");
  return [paragraph(message("No test has `{words}` in its name.", { words }), "note")];
}

function explainNoTests() {
  const advice = message(
    "A test is a function with `#[test]` above it. Put this one at the end of your file, with the name of your struct in place of `MyGame`. Lesson 16 shows more.",
  );
  return [
    make("h2", { className: "note" }, message("This game has no tests yet.")),
    paragraph(advice),
    listing(FIRST_TEST),
  ];
}
