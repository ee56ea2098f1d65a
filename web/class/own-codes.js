// Shows pupils' own codes to the teacher, and never by accident: the board may be on the projector.

/** @import { Server } from "./api.js" */
import { input, make } from "./dom.js";
import { withDash } from "./join.js";
import { ask, inform } from "./questions.js";

/**
 * @param {string} ownCode
 * @param {{isFolded: boolean, sentences?: string[]}} how A folded code takes one more click to see.
 */
export async function showOwnCode(ownCode, { isFolded, sentences = [] }) {
  const advice = "They type their name, and then this own code:";
  const words = make("p", {}, [...sentences, advice].join(" "));
  const fold = make(
    "details",
    { open: !isFolded },
    make("summary", {}, "Their own code (keep it off the projector)"),
    codeElement(ownCode),
  );
  // Another tab can tick the box while this is showing.
  const hide = () => {
    fold.open = false;
    words.textContent = advice;
  };
  input("hide-names").addEventListener("change", hide);
  await inform(make("div", {}, words, fold), "Done");
  input("hide-names").removeEventListener("change", hide);
}

/**
 * A slip for each pupil, to cut out. They are on the page only for the printer.
 * @param {Server} server
 */
export async function printOwnCodes(server) {
  const question =
    "The print window shows every pupil's name and own code. Turn the projector off first.";
  if (!(await ask(question, { yes: "Print", no: "Cancel" }))) return "";
  const { pupils } = await server.call("teacher/own-codes");
  if (pupils.length === 0) return "Nobody has joined yet.";

  const sheet = make("div", { id: "code-sheet" });
  for (const { name, ownCode } of pupils.sort((one, other) => one.name.localeCompare(other.name))) {
    const heading = make("p", {}, make("strong", {}, name));
    sheet.append(make("div", {}, heading, make("p", {}, "Your own code:"), codeElement(ownCode)));
  }
  document.getElementById(sheet.id)?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
  return "";
}

/** @param {string} ownCode */
function codeElement(ownCode) {
  return make("code", { className: "own-code" }, withDash(ownCode));
}
