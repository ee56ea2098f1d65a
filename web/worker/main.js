// The Worker in which one run of a game lives. The page asks it for each turn, and can end it.

/** @import { ToWorker } from "../types" */
import { Machine } from "./machine.js";

const machine = new Machine();
/** @type {(() => number) | undefined} Gives 0 once the game is over. */
let playTurn;

/** @param {ToWorker} message */
async function obey(message) {
  if (message.type === "add") return machine.add(message.contents);
  machine.size = message.size;
  if (message.type === "turn") {
    machine.events.push(...message.events);
    machine.spare = message.spare;
    if (!playTurn?.()) {
      return machine.post({ type: "ended", ending: { cause: "quit", message: "", place: "" } });
    }
  } else {
    machine.words = message.words;
    const wasm = message.contents.files.get("game.wasm") ?? new Uint8Array();
    const [{ instance }] = await Promise.all([
      WebAssembly.instantiate(wasm, { arcade: machine.calls() }),
      machine.add(message.contents),
    ]);
    const game = /** @type {{memory: WebAssembly.Memory, main(): void, arcade_turn?(): number}} */ (
      instance.exports
    );
    machine.memory.wasm = game.memory;
    playTurn = game.arcade_turn;
    game.main();
  }
  machine.post({ type: "ready" });
}

/** @param {unknown} error What stopped a game that had no time to say why. */
function explain(error) {
  // Browsers name these faults only in words, each in its own.
  const words = String(error);
  if (/call stack|recursion|out of bounds/i.test(words)) return machine.overflowMessage;
  if (/unreachable/i.test(words)) {
    return "The game ran out of memory, or ended itself. Does a list grow in every frame?";
  }
  return `This browser could not run the game (${words}). Try a newer browser.`;
}

let finished = Promise.resolve();
self.onmessage = (/** @type {MessageEvent<ToWorker>} */ event) => {
  finished = finished
    .then(() => obey(event.data))
    .catch((error) => {
      const ending = machine.ending ?? { cause: "error", message: explain(error), place: "" };
      machine.post({ type: "ended", ending });
    });
};
