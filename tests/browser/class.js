// Starts the real `course serve`, and calls it over loopback.

/** @import { Replies } from "../../web/class/types" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { SCRATCH, TARGET } from "./rig.js";

/** What the server prints once it listens. */
const ANNOUNCEMENT = /Class code: +(.+)\nTeacher's board: (http:\S+)\/teacher#(\S+)\n/;
const OWN_ANNOUNCEMENT = / (http:\S+)\/#(\S+)\n/;
const COURSE = join(TARGET, "debug/course");

/** A running `course serve`. */
class Served {
  address = "";
  folder = "";
  /** All that it has printed. */
  output = "";

  /**
   * @param {string[]} command
   * @param {Record<string, string>} variables
   */
  constructor(command, variables) {
    const env = { ...process.env, ...variables };
    this.process = spawn(command[0] ?? "", command.slice(1), { cwd: SCRATCH, env });
    this.ended = once(this.process, "close");
  }

  /**
   * It fails with the server's output, if that ends first.
   * @param {RegExp} pattern
   * @returns {Promise<string[]>} Its groups.
   */
  waitForOutput(pattern) {
    return new Promise((resolve, reject) => {
      for (const stream of [this.process.stdout, this.process.stderr]) {
        stream.on("data", (bytes) => {
          this.output += bytes;
          const match = this.output.match(pattern);
          if (match) resolve(match.slice(1));
        });
      }
      this.ended.then(() => reject(new Error(this.output)));
    });
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.ended;
  }

  /**
   * The path goes as it is written. `from` is another loopback address, which stands for another computer.
   * @param {string} path
   * @param {{method?: string, headers?: Record<string, string>, body?: string | Uint8Array, from?: string}} options
   * @returns {Promise<{status: number, bytes: Buffer, text: string}>}
   */
  send(path, { method = "POST", headers = {}, body, from = "127.0.0.1" } = {}) {
    const { port } = new URL(this.address);
    const options = {
      host: "127.0.0.1",
      port,
      path,
      method,
      headers,
      localAddress: from,
      agent: false,
    };
    return new Promise((resolve, reject) => {
      const sent = request(options, async (reply) => {
        const bytes = Buffer.concat(await reply.toArray());
        resolve({ status: reply.statusCode ?? 0, bytes, text: bytes.toString() });
      });
      sent.on("error", reject).end(body);
    });
  }

  /** @param {string} path */
  get(path) {
    return this.send(path, { method: "GET" });
  }
}

/** The page of a learner alone. */
export class OwnPage extends Served {
  key = "";
  link = "";

  /**
   * @param {string} work Its folder, in the scratch folder.
   * @param {string} port
   * @param {string} opener The program that gets the link.
   */
  constructor(work, port, opener = "true") {
    super([COURSE, "--work", work, "serve", "--port", port], { BROWSER: opener });
    this.folder = join(SCRATCH, work);
    /** @type {Promise<OwnPage>} */
    this.ready = this.waitForOutput(OWN_ANNOUNCEMENT).then(([address = "", key = ""]) =>
      Object.assign(this, { address, key, link: `${address}/#${key}` }),
    );
  }
}

export class Classroom extends Served {
  code = "";
  teacherKey = "";

  /**
   * @param {string} name Of its folder, in the scratch folder.
   * @param {string[]} flags
   * @param {string[]} wrapper A command that runs the rest.
   */
  constructor(name, flags = ["--port", "0"], wrapper = []) {
    const folder = join(SCRATCH, name);
    const command = [...wrapper, COURSE, "serve", folder, ...flags];
    super(command, { TEACHERS_SECRET: "MARKER in the environment" });
    this.folder = folder;
    /** @type {Promise<Classroom>} */
    this.ready = this.waitForOutput(ANNOUNCEMENT).then(([code, address, teacherKey]) =>
      Object.assign(this, { code, address, teacherKey }),
    );
  }

  /** @param {string} name */
  async join(name, from = "127.0.0.1") {
    const { key } = await new Caller(this, "", from).call("join", { code: this.code, name });
    return new Caller(this, key, from);
  }

  get teacher() {
    return new Caller(this, this.teacherKey);
  }
}

export class Caller {
  /** The code of the language that their page is in. */
  language = "en";

  /**
   * @param {Served} classroom
   * @param {string} key
   */
  constructor(classroom, key, from = "127.0.0.1") {
    this.classroom = classroom;
    this.key = key;
    this.from = from;
  }

  /**
   * @param {keyof Replies} name
   * @param {Record<string, string>} query
   * @param {string | Uint8Array} body
   */
  send(name, query = {}, body = "") {
    const headers = { "x-key": this.key, "x-language": this.language };
    const options = { headers, body, from: this.from };
    return this.classroom.send(`/api/${name}?${new URLSearchParams(query)}`, options);
  }

  /**
   * It fails with the status and the words of a refusal.
   * @template {keyof Replies} Name
   * @param {Name} name
   * @param {Record<string, string>} query
   * @param {string | Uint8Array} body
   * @returns {Promise<Replies[Name] & {bytes: Buffer}>}
   */
  async call(name, query = {}, body = "") {
    const { status, bytes, text } = await this.send(name, query, body);
    if (status !== 200) throw new Error(`${status} ${text}`);
    const end = bytes.indexOf("\n");
    return { ...JSON.parse(bytes.subarray(0, end).toString()), bytes: bytes.subarray(end + 1) };
  }

  /**
   * Opens a program, and saves a change to its main file.
   * @param {string} name
   * @param {(text: string) => string} change
   */
  async edit(name, change) {
    const [file] = (await this.call("open", { name })).files;
    if (!file) throw new Error(`${name} has no file.`);
    await this.call("save", { path: file.path, base: file.version }, change(file.text));
    return file;
  }
}

/**
 * The text of each page and script that the book's links lead to, by its path.
 * @param {Classroom} classroom
 */
export async function wholeBook(classroom, folder = "/book") {
  const texts = new Map();
  // A loop over a set also visits what is added on the way.
  const paths = new Set([`${folder}/index.html`]);
  for (const path of paths) {
    const { text } = await classroom.get(path);
    texts.set(path, text);
    if (!path.endsWith(".html")) continue;
    for (const [, link = ""] of text.matchAll(/ (?:href|src)="([^":#]+\.(?:html|js))["#]/g)) {
      paths.add(new URL(link, classroom.address + path).pathname);
    }
  }
  return texts;
}

export const FIRST = "start_speed";
export const solved = (/** @type {string} */ text) => text.replace("speed_x: 5.0", "speed_x: 10.0");
