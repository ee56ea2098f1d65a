// What `course serve` refuses, and what it never loses. Each marker is a file or a listener of the test's own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Caller, Classroom, FIRST, solved, wholeBook } from "./class.js";
import { ROOT, run, SCRATCH, TARGET, write } from "./rig.js";

const name = FIRST;
const path = `src/bin/${FIRST}.rs`;
const EXERCISE_FILE = join(ROOT, `lessons/exercises/00-start/1-${FIRST}.txt`);

/**
 * @param {string} source
 * @param {string} code It goes at the start of `main`.
 */
function withInMain(source, code) {
  return source.replace("fn main() {", `fn main() {\n${code}`);
}

/**
 * Sends a request many times at once, and gives the status of each reply.
 * @param {number} times
 * @param {() => Promise<{status: number}>} send
 */
async function statusesOf(times, send) {
  const replies = await Promise.all(Array.from({ length: times }, send));
  return replies.map(({ status }) => status);
}

/**
 * @param {Map<string, string>} texts
 * @param {string} words
 */
function pathsWith(texts, words) {
  return [...texts.keys()].filter((path) => texts.get(path)?.includes(words));
}

/** From each page of the teacher's guide, the longest run of words that HTML leaves as they are. */
function passagesOfTheGuide() {
  const folder = join(ROOT, "lessons/teacher");
  const passages = [];
  for (const page of readdirSync(folder).filter((file) => file.endsWith(".md"))) {
    const runs = readFileSync(join(folder, page), "utf8").match(/[a-z][A-Za-z ,.]+[a-z]/g) ?? [];
    passages.push(runs.sort((one, other) => other.length - one.length)[0] ?? "");
  }
  return passages;
}

export function guarding() {
  describe("a served class's guards", { skip: process.platform !== "linux" }, () => {
    /** @type {Classroom} */
    let classroom;
    before(async () => {
      classroom = await new Classroom("guarded").ready;
    });
    after(() => classroom.kill());

    test("serve: no code reads the teacher's files or another pupil's, or reaches the network", async () => {
      assert.match(classroom.output, /code is confined/);
      const other = await classroom.join("Other");
      const curious = await classroom.join("Curious");
      await other.edit(name, (text) => `${text}// MARKER of another pupil\n`);
      const markers = [
        write("guarded/marker.rs", "MARKER of the teacher"),
        join(classroom.folder, "pupils/Other", path),
      ];
      const starter = (await curious.edit(name, (text) => text)).text;
      const reads = markers.map((file) => `include_str!(${JSON.stringify(file)})`);
      for (const read of [...reads, 'env!("TEACHERS_SECRET")']) {
        const text = withInMain(starter, `panic!("{}", ${read});`);
        const line = text.split("\n").findIndex((code) => code.includes(read)) + 1;
        await curious.edit(name, () => `${text}/*\nmod ../../../../marker;\n*/`);
        assert.equal((await curious.call("open", { name })).files.length, 1);
        for (const call of /** @type {const} */ (["run", "check"])) {
          const { problems } = await curious.call(call, { name });
          assert.ok(problems[0]?.isError);
          assert.equal(problems[0].place?.line, line);
          assert.doesNotMatch(JSON.stringify(problems), /MARKER/);
        }
      }

      let connections = 0;
      const listener = createServer((socket) => {
        connections++;
        socket.destroy();
      });
      listener.listen(0, "127.0.0.1");
      await once(listener, "listening");
      const { port } = Object(listener.address());
      const left = join(classroom.folder, "left-behind");
      const tries = `let _ = std::fs::write(${JSON.stringify(left)}, "");
        let seen = ${JSON.stringify(markers)}.map(|file| std::fs::read(file).is_ok());
        let secret = std::env::var("TEACHERS_SECRET").is_ok();
        let reached = std::net::TcpStream::connect("127.0.0.1:${port}").is_ok();
        let tried = format!("{seen:?} {secret} {reached}"); assert!(tried.is_empty(), "{tried}");`;
      await curious.edit(name, () => starter.replace(/fn update\(.*\{/, (line) => line + tries));
      const { verdict } = await curious.call("check", { name }).finally(() => listener.close());
      assert.match(JSON.stringify(verdict.rows), /\[false, false\] false false/);
      assert.equal(connections, 0);
      assert.ok(!existsSync(left));
    });

    test("serve: no request leaves the pupil's own folder", async () => {
      const pupil = await classroom.join("../../Paths");
      assert.equal((await pupil.call("standing")).id, "Paths");
      await pupil.call("open", { name });
      const marker = write("guarded/outside.rs", "MARKER");
      for (const way of ["../../../../outside", marker.slice(0, -3), "..\\..\\x", "", "."]) {
        for (const call of /** @type {const} */ (["open", "run", "check", "page", "add-file"])) {
          /** @type {Record<string, string>} */
          const query = call === "add-file" ? { name: way, file: "x" } : { name: way };
          assert.equal((await pupil.send(call, query)).status, 404, `${call} ${way}`);
        }
        await assert.rejects(
          pupil.call("save", { path: `src/bin/${way}.rs`, keep: "mine" }, "x"),
          /404/,
        );
        await assert.rejects(pupil.call("upload", { file: `${way}.png` }, "x"), /400/);
        await assert.rejects(pupil.call("remove", { file: `${way}.rs` }), /404/);
        await assert.rejects(pupil.call("add-file", { name, file: way }), /400/);
      }
      await assert.rejects(pupil.call("new", { name: "copy", from: "../../../../outside" }), /404/);
      await assert.rejects(pupil.call("save", { path: "progress.txt", keep: "mine" }, "x"), /404/);
      for (const page of ["/../Cargo.toml", "/book/../../.class/roll.json", marker]) {
        assert.equal((await classroom.get(page)).status, 404);
      }
      const guide = await classroom.get("/book/lessons/teacher/README.html");
      assert.equal(guide.status, 404);
      assert.equal(readFileSync(marker, "utf8"), "MARKER");
    });

    test("serve: keys are needed, and other sites are refused", async () => {
      const pupil = await classroom.join("Keys");
      assert.match(pupil.key, /^\w{32}$/);
      await assert.rejects(pupil.call("teacher/board"), /401/);
      for (const key of ["", pupil.key.slice(1), classroom.code]) {
        await assert.rejects(new Caller(classroom, key).call("standing"), /401/);
      }
      /** @type {Record<string, string>[]} */
      const foreign = [
        { origin: "http://other.example" },
        { origin: "null" },
        { host: "other.example" },
      ];
      for (const headers of foreign) {
        const sent = await classroom.send("/api/standing", {
          headers: { ...headers, "x-key": pupil.key },
        });
        assert.equal(sent.status, 403);
      }
      await assert.rejects(classroom.join(" keys "), /409/);
      await classroom.join("Guess", "127.0.0.3");

      const { ownCode } = await classroom.teacher.call("teacher/let-in", { pupil: "Keys" });
      await assert.rejects(pupil.call("standing"), /401/);
      await pupil.call("join", { code: classroom.code.toLowerCase(), name: "KEYS", own: ownCode });
      await classroom.teacher.call("teacher/set", { isClosed: "true" });
      await assert.rejects(classroom.join("Late"), /403 This class takes no new names/);
      await classroom.teacher.call("teacher/set", { isClosed: "false" });
      await classroom.teacher.call("teacher/remove", { pupil: "Guess" });
      assert.ok(existsSync(join(classroom.folder, "removed/Guess.1/hand-in.txt")));
    });

    test("serve: limits are refused in words, and one pupil does not hold up another", async () => {
      const greedy = await classroom.join("Greedy", "127.0.0.4");
      const calm = await classroom.join("Calm");
      await greedy.edit(name, (text) => withInMain(text, "loop {}"));
      await assert.rejects(greedy.call("save", { path }, "x".repeat(200_001)), /413 .*200/);
      await assert.rejects(
        greedy.call("upload", { file: "a.png" }, new Uint8Array(10_000_001)),
        /413 .*10/,
      );
      for (const file of ["a.png", "b.png"])
        await greedy.call("upload", { file }, "BM".padEnd(9e6));
      await assert.rejects(
        greedy.call("upload", { file: "c.png" }, "BM".padEnd(9e6)),
        /413 Your pictures/,
      );
      await assert.rejects(greedy.call("import", {}, "no ZIP"), /422 Nothing was taken/);

      const port = Number(new URL(classroom.address).port);
      const idle = Array.from({ length: 220 }, () =>
        connect({ port, host: "127.0.0.1", localAddress: "127.0.0.5" }).resume(),
      );
      await Promise.all(idle.map((socket) => once(socket, "connect")));
      const checks = statusesOf(3, () => greedy.send("check", { name }));
      await calm.call("open", { name });
      assert.ok((await calm.call("run", { name })).game);
      assert.deepEqual((await checks).sort(), [200, 429, 429]);
      for (const socket of idle) socket.destroy();
      const flood = await statusesOf(190, () => greedy.send("remove"));
      assert.ok(flood.includes(429));
      await calm.call("standing");
    });

    test("serve: a pass from home counts once it has been played, and `grade` reads the folders", async () => {
      const home = await classroom.join("At Home");
      const school = await classroom.join("Zoë O'Neill");
      await home.edit(name, solved);
      assert.ok((await home.call("check", { name })).verdict.passed);
      await home.edit(name, (text) => `${text}broken later`);
      await home.call("open", { name: "bounce_move" });
      write("guarded/pupils/At-Home/progress.txt", `passed ${name}\npassed bounce_move\n`);
      const handIn = await home.call("hand-in");
      const { failed } = await school.call("import", {}, handIn.bytes);
      assert.equal(failed.length, 1);
      assert.deepEqual((await school.call("standing")).passed, [name]);

      await home.call("reset", { name });
      for (const pupil of ["Other", "Curious", "Paths", "Greedy", "Calm"])
        await classroom.teacher.send("teacher/remove", { pupil });
      const { stdout } = await run("course", [
        "grade",
        join(classroom.folder, "pupils"),
        "--only",
        name,
      ]);
      assert.match(stdout, /Zoë O'Neill,1,1,0,passed/);
      assert.match(stdout, /At Home,1,1,0,passed/);
    });

    test("serve: hidden solutions are left out of the lessons", async () => {
      const read = async () => {
        const page = await classroom.get("/book/lessons/01-smiley-bounce.html");
        return page.text.replace(/<[^>]*>/g, "");
      };
      const shown = await read();
      await classroom.teacher.call("teacher/set", { hidesSolutions: "true" });
      const hidden = await read();
      await classroom.teacher.call("teacher/set", { hidesSolutions: "false" });
      for (const answer of ["Our answer", "self.speed_y = -self.speed_y;"]) {
        assert.ok(shown.includes(answer), answer);
        assert.ok(!hidden.includes(answer), answer);
      }
      assert.match(hidden, /Your turn.*What happens/s);
      assert.equal(await read(), shown);
    });

    test("serve: no page, and no search, holds the teacher's guide or a hidden answer", async () => {
      const usual = await wholeBook(classroom);
      await classroom.teacher.call("teacher/set", { hidesSolutions: "true" });
      const hidden = await wholeBook(classroom);
      await classroom.teacher.call("teacher/set", { hidesSolutions: "false" });
      assert.ok(hidden.has("/book/search.html"));
      assert.ok(hidden.has("/book/print.html"));
      for (const passage of passagesOfTheGuide()) {
        assert.deepEqual(pathsWith(usual, passage), [], passage);
        assert.deepEqual(pathsWith(hidden, passage), [], passage);
      }
      for (const fold of ['<details class="answer"', "Our answer (try it yourself first)"]) {
        assert.ok(pathsWith(usual, fold).length > 10, fold);
        assert.deepEqual(pathsWith(hidden, fold), [], fold);
      }
    });

    test("serve: a mistyped request is refused, and changes nothing", async () => {
      const pupil = await classroom.join("Typist");
      await assert.rejects(pupil.call("open", { nmae: name }), /400 .*missing field `name`/s);
      await assert.rejects(pupil.call("save", { path, keep: "yours" }), /400 .*`yours`/s);
      const { teacher } = classroom;
      await assert.rejects(teacher.call("teacher/set", { closed: "true" }), /400 .*`closed`/s);
      await assert.rejects(teacher.call("teacher/set", { isClosed: "yes" }), /400 .*`yes`/s);
      await assert.rejects(teacher.call("teacher/set", { today: `${name} none` }), /404/);
      const board = await teacher.call("teacher/board");
      assert.equal(board.isClosed, false);
      assert.deepEqual(board.today, []);
      await assert.rejects(
        teacher.call("teacher/add-exercise", { file: "empty.txt" }),
        /422 It was not added\.\n +reason: [^/]*empty\.txt/,
      );
    });

    test("serve: each reply of a page has its import map, and a nonce of its own", async () => {
      const nonces = new Set();
      for (const page of ["/", "/", "/teacher"]) {
        const { text } = await classroom.get(page);
        const [, nonce, map = ""] = text.match(/"importmap" nonce="(\w{32})">(.*)<\/script>/) ?? [];
        assert.equal(JSON.parse(map).imports["@codemirror/view"], "/editor/@codemirror/view.js");
        nonces.add(nonce);
      }
      assert.equal(nonces.size, 3);
    });

    test("serve: a roll that a teacher has edited opens whole, and keeps its keys", async () => {
      const ada = { folder: "Ada", name: "Ada", key: "ADASKEY", ownCode: "ADASCODE" };
      const needed = { format: 1, code: "MATHS9", teacherKey: "MYLINK", pupils: [ada] };
      const edits = { today: [name, 7], hidesSolutions: "no", note: "Class 9b" };
      const file = write("edited/.class/roll.json", JSON.stringify({ ...needed, ...edits }));
      const edited = await new Classroom("edited").ready;
      try {
        const standing = await new Caller(edited, ada.key).call("standing");
        assert.equal(standing.ownCode, ada.ownCode);
        await edited.teacher.call("teacher/set");
      } finally {
        await edited.kill();
      }
      const settings = { today: [name, "7"], hidesSolutions: false, isClosed: false };
      assert.deepEqual(JSON.parse(readFileSync(file, "utf8")), { ...needed, ...settings });
    });

    test("serve: the marks follow a teacher's correction of their own exercise", async () => {
      const pupil = await classroom.join("Corrected");
      const text = readFileSync(EXERCISE_FILE, "utf8");
      const add = (/** @type {string} */ exercise) =>
        classroom.teacher.call("teacher/add-exercise", { file: "faster.txt" }, exercise);
      const marks = async () =>
        (await classroom.teacher.call("teacher/marks", { kind: "csv" })).bytes.toString();
      await add(text);
      await classroom.teacher.call("teacher/set", { today: "faster" });
      await pupil.edit("faster", solved);
      assert.match(await marks(), /Corrected,1,1,0,passed/);
      await add(text.replaceAll("10.0", "12.0").replace("+= 2.0 *", "+= 2.4 *"));
      assert.match(await marks(), /Corrected,0,1,0,not yet/);
    });

    test("serve: kill -9 loses nothing that was saved, and a second server is refused", async () => {
      const pupil = await classroom.join("Survivor");
      await assert.rejects(new Classroom("guarded").ready, /being served already/);
      await pupil.edit(name, () => "// saved");
      await classroom.kill();
      classroom = await new Classroom("guarded").ready;
      const { files } = await new Caller(classroom, pupil.key).call("open", { name });
      assert.equal(files[0]?.text, "// saved");
      const listening = readFileSync("/proc/net/tcp", "utf8");
      const port = Number(new URL(classroom.address).port)
        .toString(16)
        .toUpperCase()
        .padStart(4, "0");
      assert.match(listening, new RegExp(`0100007F:${port} 0+:0+ 0A`));
    });

    test("serve: with no bubblewrap, a class on the network is checked, but for lesson 7", async () => {
      const broken = write("no-bwrap/bwrap", "");
      await run("/bin/sh", ["-c", 'echo "exit 1" > "$0"; chmod +x "$0"', broken]);
      const wrapper = ["env", `PATH=${join(SCRATCH, "no-bwrap")}:${process.env.PATH}`];
      const plain = new Classroom("no-bubblewrap", ["--network", "--port", "0"], wrapper);
      try {
        await plain.ready;
        assert.match(plain.output, /lesson 7 cannot be checked/);
        const pupil = await plain.join("Ada");
        await pupil.edit(name, solved);
        assert.ok((await pupil.call("run", { name })).game);
        assert.ok((await pupil.call("check", { name })).verdict.passed);
        const bare = { name: "bare_loop" };
        assert.match((await pupil.call("open", bare)).caveat ?? "", /cannot be played or checked/);
        await assert.rejects(pupil.call("check", bare), /422 .*not your fault/);
      } finally {
        await plain.kill();
      }
    });

    test("serve: Run and Check share a build, until the text or an included file changes", async () => {
      const pupil = await classroom.join("Sharer");
      const builds = join(TARGET, "course/running");
      const marker = `built at ${Date.now()}`;
      const findBuilds = () => {
        const files = readdirSync(builds).map((folder) => join(builds, folder, name));
        return files.filter((file) => existsSync(file) && readFileSync(file).includes(marker));
      };
      const size = 'std::hint::black_box(include_bytes!("../../assets/a.txt").len())';
      const code = `assert!(${size} == 1, "${marker}");`;
      await pupil.call("upload", { file: "a.txt" }, "1");
      await pupil.edit(name, (text) => withInMain(solved(text), code));
      assert.ok((await pupil.call("run", { name })).game);
      const afterRun = findBuilds();
      assert.equal(afterRun.length, 1);
      assert.ok((await pupil.call("check", { name })).verdict.passed);
      assert.deepEqual(findBuilds(), afterRun);

      await pupil.call("upload", { file: "a.txt" }, "12");
      assert.match(JSON.stringify((await pupil.call("check", { name })).verdict), /built at/);
    });

    test("serve: a full disk is said to be full, and the old text stays", async () => {
      const folder = join(write("small/x", ""), "..");
      const wrapper = [
        "bwrap",
        "--dev-bind",
        "/",
        "/",
        "--die-with-parent",
        "--size",
        "200000",
        "--tmpfs",
        folder,
      ];
      const small = await new Classroom("small", ["--port", "0"], wrapper).ready;
      try {
        const pupil = await small.join("Full");
        await pupil.edit(name, () => "// saved");
        await assert.rejects(
          pupil.edit(name, () => "x".repeat(199_000)),
          /507 The disk .* is full/,
        );
        assert.equal((await pupil.call("open", { name })).files[0]?.text, "// saved");
        assert.deepEqual(readdirSync(folder), ["x"]);
      } finally {
        await small.kill();
      }
    });
  });
}
