// Calls the class's server.

/** @import { Attached, Replies } from "./types" */

/** Its message is for the user. `status` is 0 if the server was not reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Dropped Wi-Fi can leave a request with no answer at all. */
const PATIENCE_MS = { save: 15_000, standing: 15_000, "teacher/board": 15_000, run: 120_000 };

export class Server {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /**
   * @template {keyof Replies} Name
   * @param {Name} name
   * @param {Record<string, string>} words
   * @param {string | Blob} body
   * @returns {Promise<Replies[Name] & Attached>}
   */
  async call(name, words = {}, body = "") {
    const signal = AbortSignal.timeout(Reflect.get(PATIENCE_MS, name) ?? 900_000);
    const request = { method: "POST", headers: { "x-key": this.key }, body, signal };
    const { status, bytes } = await fetch(`/api/${name}?${new URLSearchParams(words)}`, request)
      .then(async (it) => ({ status: it.status, bytes: new Uint8Array(await it.arrayBuffer()) }))
      .catch(() => {
        throw new Refusal(0, "The teacher's computer does not answer. Check your Wi-Fi.");
      });
    if (status !== 200) throw new Refusal(status, new TextDecoder().decode(bytes));
    let end = bytes.indexOf(10) + 1;
    const reply = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    for (const [file, size] of Object.entries(reply.attached ?? {})) {
      reply.attached[file] = bytes.slice(end, end + size);
      end += size;
    }
    if (reply.game) reply.game.files = reply.attached;
    return reply;
  }
}
