// Shakes the pupil's game, and opens it where it broke.

/** @import { Editor } from "./editor.js" */
/** @import { ShakeBug, ShakeReport } from "./types" */
/** @import { Workspace } from "./workspace.js" */
import { label, message } from "../common/words.js";
import { blocks } from "./blocks.js";
import { element, listing, make, paragraph } from "./dom.js";
import { buttonTo, explain, explainVerdict } from "./outcome.js";
import { showResult } from "./task-panel.js";
import { asTyped } from "./typed-flags.js";

const LAST_EVENTS_SHOWN = 6;

/** @param {Workspace} workspace */
export function setUpShaking(workspace) {
  element("shake").onclick = () => {
    workspace.jobs.add("shake", async () => {
      await shakeAndShow(workspace, await workspace.current.flags.ownWords());
    });
  };
}

/**
 * @param {Workspace} workspace
 * @param {string[]} flags The shake's own, and the game's.
 */
export function shake(workspace, flags) {
  workspace.jobs.add("shake", () => shakeAndShow(workspace, flags));
}

/**
 * @param {Workspace} workspace
 * @param {string[]} flags
 */
async function shakeAndShow({ current, server }, flags) {
  const { name, editor } = current;
  const news = message(
    "Your game is being played at random. That can take a minute if many pupils shake at once.",
  );
  showResult([paragraph(news)]);
  const reply = await server.call("shake", { name }, JSON.stringify(flags));
  const report = reply.shake;
  if (!report) {
    showResult(explain(reply, editor));
    return;
  }
  const { bug } = report;
  if (!bug) {
    editor.underline([]);
    const parts = [paragraph(report.summary, report.games > 0 ? "good" : "note")];
    if (report.isCutShort) {
      const advice = message(
        "The time ran out, so a bug may still hide. Shake again to try more games.",
      );
      parts.push(paragraph(advice, "note"));
    }
    showResult([...parts, aboutFlags(report)]);
    return;
  }

  editor.underline([{ isError: true, message: report.summary, words: "", place: bug.place }]);
  showResult([...explainBug(report.summary, bug, editor), aboutFlags(report)]);
  const { opening, files } = await current.flags.prepare(report.flags, "page");
  opening.replay = bug.replay;
  if (bug.pauseAt !== null) {
    const notice = bug.isJustBefore
      ? message("The bug comes in the next frame.")
      : message("The shake stopped here.");
    opening.pauseAt = bug.pauseAt;
    if (bug.isJustBefore) opening.failingFrame = bug.pauseAt + 1;
    // The game reads a notice's first line, and shows the rest.
    opening.notice = `frame ${bug.pauseAt}\n${notice}`;
  }
  await current.openAtFailure(opening, bug.verdict.moment?.value, files);
}

/**
 * @param {string} summary
 * @param {ShakeBug} bug
 * @param {Editor} editor
 */
function explainBug(
  summary,
  { verdict, place, aboutInput, events, isLong, warning, file },
  editor,
) {
  const heading = make("div", { className: "row" }, make("h2", { className: "bad" }, summary));
  if (place) heading.append(buttonTo(place, editor));
  // The few keys often tell the whole story, so they come before the advice.
  const finding = explainVerdict({ ...verdict, advice: "" });
  /** @type {HTMLElement[]} */
  const parts = [heading, ...finding, paragraph(aboutInput)];
  if (isLong) parts.push(...explainLongInput(events));
  else if (events) parts.push(listing(events));
  if (warning) parts.push(paragraph(warning, "note"));
  const aboutFile = file
    ? message("The input is saved as `{file}`.", { file })
    : message("Your folder is full, so the input is not saved.");
  parts.push(...blocks(verdict.advice), paragraph(aboutFile));
  return parts;
}

/** @param {string} events */
function explainLongInput(events) {
  const words = message("These come last, just before the bug. Each line starts with its frame.");
  const last = events.trimEnd().split("\n").slice(-LAST_EVENTS_SHOWN).join("\n");
  const all = make("details", {}, make("summary", {}, label("All the events")), listing(events));
  return [paragraph(words), listing(last), all];
}

/** @param {ShakeReport} report */
function aboutFlags({ seed, flags }) {
  const words = asTyped(["--seed", seed, ...flags]);
  return paragraph(label("The flags of this shake: `{flags}`", { flags: words }));
}
