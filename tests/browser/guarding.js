// What `course serve` refuses, and what it never loses. Each marker is a file or a listener of the test's own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Caller, Classroom, FIRST, solved } from "./class.js";
import { ROOT, run, SCRATCH, write } from "./rig.js";

const name = FIRST;
const path = `src/bin/${FIRST}.rs`;
const inMain = (/** @type {string} */ code) => (/** @type {string} */ text) =>
  text.replace("fn main() {", `fn main() {\n${code}`);

export function guarding() {
  describe("a served class's guards", { skip: process.platform !== "linux" }, () => {
    /** @type {Classroom} */
    let room;
    before(async () => {
      room = await new Classroom("guarded").ready;
    });
    after(() => room.kill());

    test("serve: no code reads the teacher's files or another pupil's, or reaches the network", async () => {
      assert.match(room.said, /code is confined/);
      const [other, curious] = [await room.join("Other"), await room.join("Curious")];
      await other.edit(name, (text) => `${text}// MARKER of another pupil\n`);
      const markers = [
        write("guarded/marker.rs", "MARKER of the teacher"),
        join(room.folder, "pupils/Other", path),
      ];
      const starter = (await curious.edit(name, (text) => text)).text;
      const reads = markers.map((file) => `include_str!(${JSON.stringify(file)})`);
      const code = `panic!("{:?}", [${reads}, env!("TEACHERS_SECRET")]);`;
      await curious.edit(name, () => `${inMain(code)(starter)}/*\nmod ../../../../marker;\n*/`);
      assert.equal((await curious.call("open", { name })).files.length, 1);
      for (const call of /** @type {const} */ (["run", "check"])) {
        const { problems } = await curious.call(call, { name });
        assert.equal(
          problems.filter((it) => /couldn't read|not defined/.test(it.message)).length,
          3,
        );
        assert.doesNotMatch(JSON.stringify(problems), /MARKER/);
      }

      let connections = 0;
      const listener = createServer((socket) => socket.destroy(void connections++)).listen(
        0,
        "127.0.0.1",
      );
      await once(listener, "listening");
      const { port } = Object(listener.address());
      const left = join(room.folder, "left-behind");
      const tries = `let _ = std::fs::write(${JSON.stringify(left)}, "");
        let seen = ${JSON.stringify(markers)}.map(|file| std::fs::read(file).is_ok());
        let secret = std::env::var("TEACHERS_SECRET").is_ok();
        let reached = std::net::TcpStream::connect("127.0.0.1:${port}").is_ok();
        let tried = format!("{seen:?} {secret} {reached}"); assert!(tried.is_empty(), "{tried}");`;
      await curious.edit(name, () => starter.replace(/fn update\(.*\{/, (line) => line + tries));
      const { verdict } = await curious.call("check", { name }).finally(() => listener.close());
      assert.match(verdict.words, /\[false, false\] false false/);
      assert.deepEqual([connections, existsSync(left)], [0, false]);
    });

    test("serve: no request leaves the pupil's own folder", async () => {
      const pupil = await room.join("../../Paths");
      assert.equal((await pupil.call("standing")).id, "Paths");
      await pupil.call("open", { name });
      const marker = write("guarded/outside.rs", "MARKER");
      for (const way of ["../../../../outside", marker.slice(0, -3), "..\\..\\x", "", "."]) {
        for (const call of /** @type {const} */ (["open", "run", "check", "page", "add-file"])) {
          assert.equal(
            (await pupil.send(call, { name: way, file: "x" })).status,
            404,
            `${call} ${way}`,
          );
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
        assert.equal((await room.send(page, { method: "GET" })).status, 404);
      }
      const guide = await room.send("/book/lessons/teacher/README.html", { method: "GET" });
      assert.match(guide.text, /not shown in class/);
      assert.equal(readFileSync(marker, "utf8"), "MARKER");
    });

    test("serve: keys are needed, other sites are refused, and guessing is slowed", async () => {
      const pupil = await room.join("Keys");
      assert.match(pupil.key, /^\w{32}$/);
      await assert.rejects(pupil.call("teacher/board"), /401/);
      for (const key of ["", pupil.key.slice(1), room.code]) {
        await assert.rejects(new Caller(room, key).call("standing"), /401/);
      }
      /** @type {Record<string, string>[]} */
      const foreign = [
        { origin: "http://other.example" },
        { origin: "null" },
        { host: "other.example" },
      ];
      for (const headers of foreign) {
        const sent = await room.send("/api/standing", {
          headers: { ...headers, "x-key": pupil.key },
        });
        assert.equal(sent.status, 403);
      }
      await assert.rejects(room.join(" keys "), /409/);
      const guesser = new Caller(room, "", "127.0.0.2");
      const guesses = Array.from({ length: 20 }, () =>
        guesser.send("join", { code: room.code, name: "Keys", own: "X" }),
      );
      assert.ok((await Promise.all(guesses)).filter(({ status }) => status === 403).length <= 11);
      const wrong = Array.from({ length: 12 }, () =>
        guesser.send("join", { code: "X", name: "Guess" }),
      );
      assert.ok((await Promise.all(wrong)).some(({ status }) => status === 429));
      await assert.rejects(room.join("Guess", "127.0.0.2"), /429 Too many wrong codes/);
      await room.join("Guess", "127.0.0.3");

      const { ownCode } = await room.teacher.call("teacher/let-in", { pupil: "Keys" });
      await assert.rejects(pupil.call("standing"), /401/);
      await pupil.call("join", { code: room.code.toLowerCase(), name: "KEYS", own: ownCode });
      await room.teacher.call("teacher/set", { isClosed: "true" });
      await assert.rejects(room.join("Late"), /403 This class takes no new names/);
      await room.teacher.call("teacher/set", { isClosed: "false" });
      await room.teacher.call("teacher/remove", { pupil: "Guess" });
      assert.ok(existsSync(join(room.folder, "removed/Guess.1/hand-in.txt")));
    });

    test("serve: limits are refused in words, and one pupil does not hold up another", async () => {
      const [greedy, calm] = [await room.join("Greedy", "127.0.0.4"), await room.join("Calm")];
      await greedy.edit(name, inMain("std::thread::sleep(std::time::Duration::from_secs(4));"));
      await assert.rejects(greedy.call("save", { path }, "x".repeat(200_001)), /413 .*200/);
      await assert.rejects(
        greedy.call("upload", { file: "a.png" }, new Uint8Array(10_000_001)),
        /413 .*10/,
      );
      for (const file of ["a.png", "b.png"])
        await greedy.call("upload", { file }, new Uint8Array(9e6));
      await assert.rejects(
        greedy.call("upload", { file: "c.png" }, new Uint8Array(9e6)),
        /413 Your pictures/,
      );
      await assert.rejects(greedy.call("import", {}, "no ZIP"), /422 Nothing was taken/);

      const port = Number(new URL(room.address).port);
      const idle = Array.from({ length: 220 }, () =>
        connect({ port, host: "127.0.0.1", localAddress: "127.0.0.5" }).resume(),
      );
      await Promise.any(idle.map((socket) => once(socket, "close")));
      const checks = Promise.all([1, 2, 3].map(() => greedy.send("check", { name })));
      await calm.call("open", { name });
      assert.ok((await calm.call("run", { name })).game);
      assert.deepEqual((await checks).map(({ status }) => status).sort(), [200, 429, 429]);
      for (const socket of idle) socket.destroy();
      const flood = await Promise.all(Array.from({ length: 190 }, () => greedy.send("remove")));
      assert.ok(flood.some(({ status }) => status === 429));
      await calm.call("standing");
    });

    test("serve: a pass from home counts once it has been played, and `grade` reads the folders", async () => {
      const [home, school] = [await room.join("At Home"), await room.join("Zoë O'Neill")];
      await home.edit(name, solved);
      assert.ok((await home.call("check", { name })).verdict.passed);
      await home.edit(name, (text) => `${text}broken later`);
      await home.call("open", { name: "bounce_move" });
      write("guarded/pupils/At-Home/progress.txt", `passed ${name}\npassed bounce_move\n`);
      const { failed } = await school.call("import", {}, (await home.call("hand-in")).bytes);
      assert.deepEqual([failed.length, (await school.call("standing")).passed], [1, [name]]);

      await home.call("reset", { name });
      for (const pupil of ["Other", "Curious", "Paths", "Greedy", "Calm"])
        await room.teacher.send("teacher/remove", { pupil });
      const { stdout } = await run("course", [
        "grade",
        join(room.folder, "pupils"),
        "--only",
        name,
      ]);
      assert.match(stdout, /Zoë O'Neill,1,1,0,passed/);
      assert.match(stdout, /At Home,0,1,0,not yet/);
    });

    test("serve: hidden solutions are left out of the lessons", async () => {
      const read = async () => {
        const page = await room.send("/book/lessons/01-smiley-bounce.html", { method: "GET" });
        return page.text.replace(/<[^>]*>/g, "");
      };
      const shown = await read();
      await room.teacher.call("teacher/set", { hidesSolutions: "true" });
      const hidden = await read();
      await room.teacher.call("teacher/set", { hidesSolutions: "false" });
      for (const answer of ["Our answer", "self.speed_y = -self.speed_y;"])
        assert.deepEqual([shown.includes(answer), hidden.includes(answer)], [true, false], answer);
      assert.match(hidden, /Your turn.*What happens/s);
      assert.equal(await read(), shown);
    });

    test("serve: the marks follow a teacher's correction of their own exercise", async () => {
      const pupil = await room.join("Corrected");
      const text = readFileSync(join(ROOT, `lessons/exercises/00-start/1-${name}.txt`), "utf8");
      const add = (/** @type {string} */ exercise) =>
        room.teacher.call("teacher/add-exercise", { file: "faster.txt" }, exercise);
      const marks = async () =>
        (await room.teacher.call("teacher/marks", { kind: "csv" })).bytes.toString();
      await add(text);
      await room.teacher.call("teacher/set", { today: "faster" });
      await pupil.edit("faster", solved);
      assert.match(await marks(), /Corrected,1,1,0,passed/);
      await add(text.replaceAll("10.0", "12.0"));
      assert.match(await marks(), /Corrected,0,1,0,not yet/);
    });

    test("serve: kill -9 loses nothing that was saved, and a second server is refused", async () => {
      const pupil = await room.join("Survivor");
      await assert.rejects(new Classroom("guarded").ready, /being served already/);
      await pupil.edit(name, () => "// saved");
      await room.kill();
      room = await new Classroom("guarded").ready;
      const { files } = await new Caller(room, pupil.key).call("open", { name });
      assert.equal(files[0]?.text, "// saved");
      const listening = readFileSync("/proc/net/tcp", "utf8");
      const port = Number(new URL(room.address).port).toString(16).toUpperCase().padStart(4, "0");
      assert.match(listening, new RegExp(`0100007F:${port} 0+:0+ 0A`));
    });

    test("serve: --network is refused where code cannot be confined", async () => {
      const broken = write("no-bwrap/bwrap", "");
      await run("/bin/sh", ["-c", 'echo "exit 1" > "$0"; chmod +x "$0"', broken]);
      const before = ["env", `PATH=${join(SCRATCH, "no-bwrap")}:${process.env.PATH}`];
      const unsafe = new Classroom("unconfined", ["--network", "--port", "0"], before);
      await assert.rejects(unsafe.ready, /--network needs to confine/).finally(() => unsafe.kill());
    });

    test("serve: a full disk is said to be full, and the old text stays", async () => {
      const folder = join(write("small/x", ""), "..");
      const before = [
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
      const small = await new Classroom("small", ["--port", "0"], before).ready;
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
