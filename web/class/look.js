// One pupil's code and game, for the teacher.

/** @import { Server } from "./api.js" */
/** @import { Lesson, Row } from "./types" */
import { GameFrame } from "../embed/frame.js";
import { nameOf, titleOf } from "./board.js";
import { ask, box, dialog, part, report } from "./dom.js";
import { Editor } from "./editor.js";
import { explain, openingFor } from "./outcome.js";

/** A reply that comes after the teacher has moved on is dropped. */
let looks = 0;
/** @type {GameFrame | undefined} */
let frame;

function clear() {
  frame?.close();
  for (const id of ["tabs", "editor", "result"]) box(id).replaceChildren();
  return ++looks;
}

/**
 * @param {Server} server
 * @param {Lesson[]} lessons
 * @param {Row} row
 */
export function lookAt(server, lessons, row) {
  const [shown, choice, pupil] = [
    dialog("look-dialog"),
    part("look-name", HTMLSelectElement),
    row.id,
  ];
  const load = async () => {
    const look = clear();
    if (!choice.value) return "They have not opened anything yet.";
    const outcome = await server.call("teacher/look", { pupil, name: choice.value });
    if (look !== looks) return "";
    const editor = new Editor(box("tabs"), box("editor"));
    editor.load(outcome.files);
    box("result").replaceChildren(...explain(outcome, editor));
    if (outcome.game) {
      frame = new GameFrame(box("game"), { src: "/player.html" });
      frame.play(outcome.game, openingFor(outcome.verdict));
    }
    return "";
  };
  const names = [...new Set([row.doing, ...row.passed])].filter(Boolean);
  choice.replaceChildren(...names.map((name) => new Option(titleOf(lessons, name), name)));
  choice.onchange = () => report(box("look-status"), load, "Building and playing it…");
  box("look-title").textContent = nameOf(row);
  box("let-in").onclick = () =>
    report(box("look-status"), async () => {
      const question =
        "Give this pupil a new own code? Every device that has their name is signed out.";
      if (await ask(question, "Give a new code", "Cancel")) return "";
      const { ownCode } = await server.call("teacher/let-in", { pupil });
      await ask(
        `They type their name, and then this own code: \`${ownCode.replace(/..../, "$&-")}\``,
        "Done",
      );
      return "";
    });
  box("remove").onclick = () =>
    report(box("look-status"), async () => {
      const question =
        "Remove this pupil? Their work moves to the folder `removed`, and is not marked.";
      if (await ask(question, "Remove", "Cancel")) return "";
      await server.call("teacher/remove", { pupil });
      shown.close();
      return "";
    });
  shown.onclose = clear;
  shown.showModal();
  choice.dispatchEvent(new Event("change"));
}
