// Says why a game has stopped.

/** @import { Ending, Report } from "../types" */
import { withDirectionMarks } from "../common/direction.js";
import { label, message, pageLanguage } from "../common/words.js";
import { downloadLink, elementById } from "./page.js";

/** @param {Ending} ending */
function headline({ cause, frame }) {
  switch (cause) {
    case "quit":
      return message("The game is closed.");
    case "panic":
      if (frame === 0) return message("The game panicked before frame 1.");
      return message("The game panicked at frame {frame}.", { frame });
    case "stuck":
      if (frame === 0) return message("The game got stuck before frame 1.");
      return message("The game got stuck at frame {frame}.", { frame });
    default:
      if (frame === 0) return message("The game stopped before frame 1.");
      return message("The game stopped at frame {frame}.", { frame });
  }
}

/** @param {string} place One in Rust's own sources would lead nowhere. */
function shownPlace(place) {
  const isInRustItself = /library.(core|alloc|std).src/.test(place);
  return isInRustItself ? label("in a call of one of Rust's own functions") : place;
}

/** @param {Ending} ending */
function factsOf(ending) {
  if (ending.cause !== "panic") return [ending.message];
  const facts = [
    { name: label("what:"), value: ending.message },
    { name: label("where:"), value: shownPlace(ending.place) },
  ];
  const width = Math.max(...facts.map(({ name }) => columnsOf(name)));
  return facts.map(({ name, value }) => `${name}${" ".repeat(width - columnsOf(name))} ${value}`);
}

/** @param {string} text An accent fills no column, and a letter of East Asia fills two. */
function columnsOf(text) {
  return text.replace(/\p{M}/gu, "").replace(/[\u2e80-\ud7af]/g, "  ").length;
}

/** @param {string} text The library's, or lines that are put together here. */
export function inReadingOrder(text) {
  return pageLanguage()?.isRightToLeft ? withDirectionMarks(text) : text;
}

/**
 * @param {Ending} ending
 * @param {string[]} advice
 * @returns {Report}
 */
export function reportOf(ending, advice) {
  const lines = [...factsOf(ending), ...advice];
  return { headline: headline(ending), facts: inReadingOrder(lines.join("\n").trim()) };
}

/**
 * @param {Ending} ending
 * @param {string[]} advice
 * @param {{name: string, text: string}} [replay]
 */
export function showReport(ending, advice = [], replay = undefined) {
  const words = reportOf(ending, advice);
  elementById("headline", HTMLElement).textContent = words.headline;
  elementById("facts", HTMLElement).textContent = words.facts;
  const links = replay ? [downloadLink(replay.name, [replay.text])] : [];
  elementById("replay", HTMLElement).replaceChildren(...links);
  const report = elementById("report", HTMLElement);
  report.className = ending.cause;
  report.hidden = false;
}

export function hideReport() {
  elementById("report", HTMLElement).hidden = true;
}
