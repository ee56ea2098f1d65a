// Plays a finished stage or an example in the Game view. The pupil's program stays as it is.

/** @import { Action, Game } from "../types" */
/** @import { Workspace } from "./workspace.js" */
import { message } from "../common/words.js";
import { bookHasCode, loadBookData, loadCode } from "../embed/book-data.js";
import { probedOf } from "../inside/code-view.js";
import { element, prose } from "./dom.js";

const BOOK = new URL("/book/", location.href);

/**
 * @param {Workspace} workspace
 * @param {Action} action
 */
export function playFinished(workspace, { name, flags, ownFiles }) {
  workspace.jobs.add("finished", async () => {
    const [game, hasCode] = await Promise.all([loadGame(name), bookHasCode(BOOK)]);
    Object.assign(game.files, await filesOfPupil(workspace, ownFiles));
    workspace.showGame();
    const code = hasCode ? { isOwn: false, load: () => loadProbed(name) } : undefined;
    workspace.game.play(game, { flags, focus: true }, code);
    sayWhoseGameItIs();
  });
}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
async function loadGame(name) {
  try {
    return await loadBookData(BOOK, name);
  } catch {
    throw new Error(message("The game did not load. Try again."));
  }
}

/** @param {string} name */
async function loadProbed(name) {
  const code = await loadCode(BOOK, name);
  return code && probedOf(code);
}

/**
 * The pupil's text files with these names, each at the path by which a flag names it.
 * @param {Workspace} workspace
 * @param {string[]} names
 */
async function filesOfPupil({ server, current }, names) {
  /** @type {Game["files"]} */
  const found = {};
  if (names.length === 0) return found;
  const { files } = await server.call("open", { name: current.name });
  for (const name of names) {
    const file = files.find(({ path }) => path.toLowerCase() === `assets/${name.toLowerCase()}`);
    if (!file) {
      throw new Error(
        message("You have no file `{name}` yet. Make it under My work, and try again.", { name }),
      );
    }
    found[name] = new TextEncoder().encode(file.text);
  }
  return found;
}

/** The verdict on their own code stays under it. */
function sayWhoseGameItIs() {
  const words = message("This is the finished game. Press Lesson to read on, or Run for your own.");
  document.getElementById("finished-note")?.remove();
  const note = prose(words, "note");
  note.id = "finished-note";
  element("result").prepend(note);
}
