// Calls the class's server.

/** @import { Bytes } from "../types" */
/** @import { Attached, Replies, Requests } from "./types" */
import { message } from "../common/words.js";
import { codeOnShow } from "./languages.js";
import { isAlone } from "./mode.js";

/** The statuses that a page acts on. */
export const STATUS = {
  noAnswer: 0,
  ok: 200,
  unknownKey: 401,
  unknownName: 404,
  nameIsTaken: 409,
  cannotBeUsed: 422,
  tooManyRequests: 429,
};

/**
 * Dropped Wi-Fi can leave a request with no answer at all.
 * @type {Partial<Record<keyof Replies, number>>}
 */
const TIMEOUT_MS = {
  save: 15_000,
  changes: 8000,
  versions: 15_000,
  version: 15_000,
  course: 15_000,
  open: 30_000,
  standing: 15_000,
  comments: 15_000,
  run: 120_000,
  probed: 120_000,
  hints: 15_000,
  "game-data": 4000,
  "keep-game-data": 8000,
  "teacher/board": 8000,
  "teacher/course": 8000,
  "teacher/set": 8000,
  "teacher/comment": 15_000,
};
const USUAL_TIMEOUT_MS = 900_000;
const NEWLINE = 10;

/** Its message is for the user. */
class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} words
   */
  constructor(status, words) {
    super(words);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @param {number} status
 */
export function hasStatus(error, status) {
  return error instanceof Refusal && error.status === status;
}

export class Server {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /**
   * @template {keyof Replies} Name
   * @param {Name} name
   * @param {Requests[Name]} [request]
   * @param {string | Blob} [body]
   * @returns {Promise<Replies[Name] & Attached>}
   */
  async call(name, request, body = "") {
    const query = new URLSearchParams(Object.entries(request ?? {}));
    const response = await send(`/api/${name}?${query}`, {
      method: "POST",
      headers: { "x-key": this.key, "x-language": codeOnShow },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS[name] ?? USUAL_TIMEOUT_MS),
    });
    if (!response) throw new Refusal(STATUS.noAnswer, whenNoAnswer(name));
    const { status, bytes } = response;
    if (status !== STATUS.ok) throw new Refusal(status, new TextDecoder().decode(bytes));
    return readReply(bytes);
  }

  /**
   * The request outlasts the page, if its body is under 64 kB. Nobody hears the reply.
   * @template {keyof Replies} Name
   * @param {Name} name
   * @param {Requests[Name]} request
   * @param {string} body
   */
  callWhileClosing(name, request, body) {
    const options = { method: "POST", headers: { "x-key": this.key }, body, keepalive: true };
    send(`/api/${name}?${new URLSearchParams(Object.entries(request))}`, options);
  }
}

/** @param {string} call */
function whenNoAnswer(call) {
  if (call.startsWith("teacher/")) {
    return "The server does not answer. Look at its terminal, and start it again if it has stopped.";
  }
  if (isAlone) {
    return message(
      "The course does not answer. Start it again in your terminal, in the same way as before.",
    );
  }
  return message("The teacher's computer does not answer. Check your Wi-Fi.");
}

/**
 * Gives nothing if no answer comes.
 * @param {string} address
 * @param {RequestInit} options
 */
async function send(address, options) {
  try {
    const response = await fetch(address, options);
    return { status: response.status, bytes: new Uint8Array(await response.arrayBuffer()) };
  } catch {
    return undefined;
  }
}

/**
 * A reply is one line of JSON, and then the files whose sizes it gives under `attached`.
 * @param {Bytes} bytes
 */
function readReply(bytes) {
  let position = bytes.indexOf(NEWLINE) + 1;
  const reply = JSON.parse(new TextDecoder().decode(bytes.subarray(0, position)));
  for (const [file, size] of Object.entries(reply.attached ?? {})) {
    reply.attached[file] = bytes.slice(position, position + size);
    position += size;
  }
  if (reply.game) reply.game.files = reply.attached;
  return reply;
}
