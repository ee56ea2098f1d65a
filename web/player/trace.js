// Plays a replay with no window, beside whatever is on show.

/** @import { Bytes, Contents } from "../types" */
import { Run } from "./run.js";
import { merge, textFiles } from "./unpack.js";

/**
 * What `--headless --trace -` prints. It fails with the game's own message.
 * @param {string[]} words The game's name, and any further flags.
 * @param {Contents} contents
 * @param {string} replay
 */
export async function traceOf(words, contents, replay) {
  /** @type {Bytes[]} */
  const output = [];
  const flags = ["--headless", "--trace", "-", "--replay", "replay"];
  const run = new Run([...words, ...flags], merge(contents, textFiles({ replay })), [], (news) => {
    if (news.type === "written" && news.path === "output") output.push(news.bytes);
    if (news.type === "ready") run.send({ type: "turn", events: [], size: [], spare: undefined });
  });
  const { cause, message, place } = await run.ended;
  if (cause !== "quit") throw new Error(`${message} ${place}`.trim());
  return new Blob(output).text();
}
