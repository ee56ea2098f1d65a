// The Worker that holds one run of a game. The page asks it for each turn, and can end it.

/** @import { Contents, ToWorker } from "../types" */
/** @import { Language } from "../common/words.js" */
import { label, message } from "../common/words.js";
import { Calls } from "./calls.js";

/** @typedef {{memory: WebAssembly.Memory, main(): void, arcade_turn?(): number}} GameExports */

const calls = new Calls();
/** @type {(() => number) | undefined} Gives 0 once the game is over. */
let playTurn;

/** @param {ToWorker} data */
async function handle(data) {
  switch (data.type) {
    case "start":
      calls.area = data.area ?? calls.area;
      calls.commandLine = data.commandLine;
      if (data.language) useLanguage(data.language);
      await startGame(data.contents);
      calls.post({ type: "ready" });
      break;
    case "add":
      await calls.add(data.contents);
      break;
    case "line":
      calls.inputLines.push(data.line);
      break;
    case "turn":
      calls.area = data.area ?? calls.area;
      calls.events.push(...data.events);
      calls.spare = data.spare;
      if (playTurn?.()) calls.post({ type: "ready" });
      else calls.post({ type: "ended", ending: { cause: "quit", message: "", place: "" } });
      break;
  }
}

/** @param {Language} language For this script, and for the library, which reads it from a file. */
function useLanguage(language) {
  Object.assign(globalThis, { courseLanguage: language });
  calls.files.write(".game-words", new TextEncoder().encode(language.ofGames), false);
}

/** @param {Contents} contents */
async function startGame(contents) {
  const wasm = contents.files.get("game.wasm") ?? new Uint8Array();
  const [{ instance }] = await Promise.all([
    WebAssembly.instantiate(wasm, { arcade: calls.imports() }),
    calls.add(contents),
  ]);
  const game = /** @type {GameExports} */ (instance.exports);
  calls.memory.wasm = game.memory;
  playTurn = game.arcade_turn;
  game.main();
}

/** @param {unknown} error What stopped a game that had no time to say why. */
function explain(error) {
  const isTrap = error instanceof WebAssembly.RuntimeError;
  // Rust aborts with the instruction `unreachable`. A trap has no field for its kind, but every
  // browser names that instruction.
  if (isTrap && /unreachable/i.test(error.message)) {
    return message("The game ran out of memory, or ended itself. Does a list grow in every frame?");
  }
  // The game's own stack ends in a trap, and the browser's in one of these errors.
  const isStackFull =
    isTrap ||
    error instanceof RangeError ||
    (error instanceof Error && error.name === "InternalError");
  if (isStackFull && calls.overflowMessage) return calls.overflowMessage;
  const advice = message("This browser could not run the game. Try a newer browser.");
  return `${advice}\n${label("reason: {reason}", { reason: String(error) })}`;
}

/** @param {unknown} error */
function reportFailure(error) {
  const ending = calls.ending ?? { cause: "error", message: explain(error), place: "" };
  calls.post({ type: "ended", ending });
}

/** Each message waits for the one before it. */
let queue = Promise.resolve();
self.onmessage = (/** @type {MessageEvent<ToWorker>} */ event) => {
  queue = queue.then(() => handle(event.data)).catch(reportFailure);
};
