// A lesson's "Predict, then look" on the teacher's projector. It works while solutions are hidden.

/** @import { Action, Catalogue, Game, PackedCode } from "../types" */
/** @import { Server } from "./api.js" */
import { loadBookData } from "../embed/book-data.js";
import { CodeBeside } from "../embed/code-beside.js";
import { GameFrame } from "../embed/frame.js";
import { dialog, element, make } from "./dom.js";

const BOOK = new URL("/book/", location.href);
const NOT_LOADED = "The games of the lessons did not load. Look at the server's terminal.";

/** @param {Server} server */
export function setUpLessonProjector(server) {
  element("choose-prediction").onclick = async () => {
    element("predictions-status").textContent = "";
    dialog("predictions-dialog").showModal();
    try {
      /** @type {Catalogue} */
      const { predictions } = await loadBookData(BOOK, "catalogue");
      element("predictions").replaceChildren(...predictions.map((one) => listItem(server, one)));
    } catch {
      element("predictions-status").textContent = NOT_LOADED;
    }
  };
}

/**
 * @param {Server} server
 * @param {Catalogue["predictions"][number]} prediction
 */
function listItem(server, { title, frame, action }) {
  const button = make("button", {}, title, " ", make("small", {}, `frame ${frame}`));
  button.onclick = () => project(server, action);
  return make("li", {}, button);
}

/**
 * @param {Server} server
 * @param {Action} action
 */
async function project(server, { name, flags }) {
  dialog("predictions-dialog").close();
  const box = make("div", { className: "playable open" });
  document.body.append(box);
  const frame = new GameFrame(box, { src: "/player.html" });
  const beside = new CodeBeside(box, frame, () => loadTeachersCode(server, name));
  beside.addEventListener("left-full-screen", () => {
    beside.remove();
    frame.close();
    box.remove();
    element("choose-prediction").focus();
  });
  frame.addEventListener("ended", (event) => {
    if (event instanceof CustomEvent && event.detail.cause === "quit") beside.remove();
  });
  // A browser gives the whole screen only right after a click, so nothing is awaited before this.
  beside.toggleFullScreen();
  beside.show();
  try {
    /** @type {Game} */
    const game = await loadBookData(BOOK, name);
    frame.play(game, { flags });
  } catch {
    beside.remove();
    element("predictions-status").textContent = NOT_LOADED;
    dialog("predictions-dialog").showModal();
  }
}

/**
 * @param {Server} server
 * @param {string} name
 * @returns {Promise<PackedCode>}
 */
async function loadTeachersCode(server, name) {
  const { attached } = await server.call("teacher/finished-code", { name });
  return JSON.parse(new TextDecoder().decode(attached["code.json"]));
}
