// Lets a pupil choose a language, on the join form and in the workspace, and keeps the page in theirs.

/** @import { Server } from "./api.js" */
/** @import { Standing } from "./types" */
/** @import { Workspace } from "./workspace.js" */
import { dialog, element, make } from "./dom.js";
import { offerBrowsersLanguage, withdrawOffer } from "./language-offer.js";
import { carried, reloadIn, untilUnloaded } from "./language-reload.js";
import { allLanguages, codeOnShow } from "./languages.js";
import { readingPlace } from "./reading-place.js";

/** The page follows a change from elsewhere only when nobody has touched it for so long. */
const QUIET_MS = 4000;

let choiceOnForm = carried.choice;

/** Call it before the join form is shown. */
export async function setUpLanguageOfForm() {
  if (!choiceOnForm && new URLSearchParams(location.search).has("language")) {
    // That was the language of whoever was here before.
    reloadIn("");
    await untilUnloaded();
  }
  const choose = (/** @type {string} */ code) => reloadIn(code, { choice: code });
  drawChoices(element("join-languages"), choose);
  if (!choiceOnForm) offerBrowsersLanguage(element("join-offer"), choose);
}

/**
 * Keeps a choice from the join form. It ends only if the page is in this pupil's language.
 * @param {Server} server
 * @param {Standing} standing
 */
export async function enterLanguage(server, standing) {
  const code = choiceOnForm;
  if (code === codeOnShow) {
    try {
      await server.call("choose-language", { code });
      Object.assign(standing, { language: code, hasChosenLanguage: true });
    } catch {
      // That must not keep them from their work, where the menu is too.
    }
  }
  choiceOnForm = undefined;
  history.replaceState(null, "");
  if (standing.language === codeOnShow) return;
  reloadIn(standing.language, { key: server.key });
  await untilUnloaded();
}

/** @param {Workspace} workspace */
export function setUpLanguageMenu(workspace) {
  const choose = (/** @type {string} */ code) => {
    dialog("language-dialog").close();
    withdrawOffer();
    workspace.jobs.add("language", async () => {
      await workspace.server.call("choose-language", { code });
      if (code !== codeOnShow) changeTo(code, workspace);
    });
  };
  element("language").onclick = async () => {
    await drawChoices(element("languages"), choose);
    dialog("language-dialog").showModal();
  };
  if (workspace.standing.hasChosenLanguage) withdrawOffer();
  else offerBrowsersLanguage(element("header"), choose);
  followOtherChanges(workspace);
}

/**
 * The teacher, another tab or a terminal may change it.
 * @param {Workspace} workspace
 */
function followOtherChanges(workspace) {
  let lastTouched = 0;
  for (const type of ["keydown", "pointerdown", "input"]) {
    const note = () => {
      lastTouched = Date.now();
    };
    addEventListener(type, note, { capture: true });
  }
  const isDue = () =>
    workspace.standing.language !== codeOnShow &&
    Date.now() - lastTouched > QUIET_MS &&
    !document.querySelector("dialog[open], #recording:not([hidden])") &&
    document.activeElement !== workspace.game.frame.element;
  workspace.addEventListener("standing", () => {
    if (!isDue()) return;
    workspace.jobs.add("follow", async () => {
      if (isDue()) changeTo(workspace.standing.language, workspace);
    });
  });
}

/**
 * Call it inside a job, when all is saved.
 * @param {string} code
 * @param {Workspace} workspace
 */
function changeTo(code, { server, current }) {
  reloadIn(code, { key: server.key, program: current.name, lesson: readingPlace() });
}

/**
 * @param {HTMLElement} list
 * @param {(code: string) => void} choose
 */
async function drawChoices(list, choose) {
  const buttons = [];
  for (const { code, tag, name } of await allLanguages()) {
    const button = make("button", { type: "button", lang: tag, value: code }, name);
    button.ariaPressed = String(code === codeOnShow);
    button.onclick = () => choose(code);
    buttons.push(button);
  }
  list.replaceChildren(...buttons);
}
