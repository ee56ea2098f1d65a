// Says why a game has stopped.

/** @import { Ending } from "../types" */
import { downloadLink, part } from "./page.js";

/** @param {Ending} ending */
function headline({ cause, frame }) {
  if (cause === "quit") return "The game is closed.";
  const verb = { panic: "panicked", stuck: "got stuck", error: "stopped" }[cause];
  return frame > 0 ? `The game ${verb} at frame ${frame}.` : `The game ${verb} before frame 1.`;
}

/**
 * @param {Ending} ending
 * @param {string[]} advice
 * @param {{name: string, text: string}} [replay]
 */
export function showReport(ending, advice = [], replay = undefined) {
  const { cause, message, place } = ending;
  const facts = cause === "panic" ? [`what:  ${message}`, `where: ${place}`] : [message];
  part("headline", HTMLElement).textContent = headline(ending);
  part("facts", HTMLElement).textContent = [...facts, ...advice].join("\n").trim();
  const links = replay ? [downloadLink(replay.name, [replay.text])] : [];
  part("replay", HTMLElement).replaceChildren(...links);
  const report = part("report", HTMLElement);
  report.className = cause;
  report.hidden = false;
}

export function hideReport() {
  part("report", HTMLElement).hidden = true;
}
