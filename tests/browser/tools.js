// Test, Shake, flags and recordings in the pupil's page. Each test carries on from the last.

/** @import { Browser, Page } from "puppeteer-core" */
/** @import { Classroom } from "./class.js" */
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { asTyped, readTyped } from "../../web/class/typed-flags.js";
import { assertAccessible } from "./axe.js";
import { Caller } from "./class.js";
import {
  CHROMEBOOK,
  chooseFromMore,
  gameOf,
  idle,
  openProgram,
  photograph,
  press,
  withOnePupil,
} from "./pupil-page.js";
import { pausedAt, played, shown, write } from "./rig.js";

const GAME = `use arcade::*;
#[derive(Clone)]
struct Mine { x: i32, lives: i32 }
impl Game for Mine {
    const TITLE: &str = "Mine";
    const WIDTH: i32 = 160;
    const HEIGHT: i32 = 120;
    const FLAGS: &[Flag] = &[
        Flag::number("lives", 1, 9, "Begin with N lives"),
        Flag::switch("hard", "Space is deadly"),
        Flag::picture("image", "smiley"),
    ];
    fn new(frame: &mut Frame) -> Self { Mine { x: 0, lives: frame.number_flag("lives") } }
    fn update(&mut self, frame: &mut Frame) {
        if frame.pressed(Key::Right) { self.x += 1; }
        assert!(!(frame.switch_flag("hard") && frame.pressed(Key::Space)), "too hard");
    }
    fn draw(&self, screen: &mut Screen) { screen.picture("smiley", self.x, 0); }
    fn watch(&self, watch: &mut Watch) { watch.value("x", self.x); }
}
fn main() { arcade::run::<Mine>(); }
`;
const TESTS = `
#[test]
fn passes() { Test::<Mine>::new(1).step(5); }
#[test]
fn fails() {
    assert_eq!(Test::<Mine>::new(1).game().lives, 4, "<b>lives</b>");
}
#[test]
fn calls_another() { fails(); }
#[test]
#[should_panic(expected = "boom")]
fn panics() { panic!("boom"); }
#[test]
#[should_panic]
fn does_not_panic() {}
#[test]
#[ignore]
fn ignored() { panic!(); }
#[test]
#[cfg(any())]
fn left_out() {}
#[test]
fn gives_an_error() -> Result<(), String> { Err("no way".to_owned()) }
#[test]
fn waits_for_ever() { loop { std::thread::sleep(std::time::Duration::from_secs(1)); } }
#[test]
fn cannot_read_the_roll() { Test::<Mine>::after_replay("../../roll.txt"); }
mod recorded {
    #[test]
    fn two_steps() { assert_eq!(arcade::Test::<crate::Mine>::after_replay("bug.replay").game().x, 2); }
}
`;

function typedFlags() {
  test("flags: words are read as people type and paste them", () => {
    const level = ["--level", "my cave.txt"];
    /** @type {[string, string[]][]} */
    const cases = [
      ["", []],
      ['  --level\u00a0"my cave.txt" ', level],
      ["–level “my cave.txt”", level],
      ["—level ‘my cave.txt’", level],
      ['$ ./course play mine --level "my cave.txt"', level],
      [".\\course.cmd play mine –wrap", ["--wrap"]],
      ["cargo run --release --bin mine -- --wrap", ["--wrap"]],
      ["mine --wrap", ["--wrap"]],
      ["--pause‑at 5 --x −3", ["--pause-at", "5", "--x", "-3"]],
      ["--image=Ada's–cat.png --trace -", ["--image=Ada's–cat.png", "--trace", "-"]],
      ['--level="a b"', ["--level=a b"]],
      ["-wrap wrap", ["-wrap", "wrap"]],
    ];
    for (const [text, flags] of cases) {
      assert.deepEqual(readTyped(text, "mine").flags, flags, text);
      assert.deepEqual(readTyped(asTyped(flags), "mine").flags, flags, text);
    }
    assert.equal(readTyped("./course shake mine --seed 1", "mine").command, "shake");
    assert.throws(() => readTyped('--level "cave', "mine"), /not closed/);
    assert.throws(() => readTyped("./course play snake --wrap", "mine"), /for snake, but mine/);
  });
}

/** @param {Browser} browser */
export function tools(browser) {
  typedFlags();

  describe("the tools of the pupil's page", () => {
    /** @type {Classroom} */
    let classroom;
    /** @type {Page} */
    let page;
    /** @type {Caller} The same pupil. */
    let pupil;
    const inFolder = (/** @type {string} */ path) => join(classroom.folder, "pupils/Ada", path);
    const onDisk = (/** @type {string} */ path) => readFileSync(inFolder(path), "utf8");
    /** @type {(path: string, text: string | Uint8Array) => void} */
    const put = (path, text) => {
      mkdirSync(dirname(inFolder(path)), { recursive: true });
      writeFileSync(inFolder(path), text);
    };
    const reload = async () => {
      await page.reload();
      await shown(page, "#tabs", ".rs");
      await idle(page);
    };
    /** @param {string} text It ends with the keys that send it. */
    const typeFlags = async (text) => {
      await chooseFromMore(page, "#flags");
      await press(page, "Control+KeyA");
      await page.keyboard.type(text);
    };
    /** @param {string} flags Gives the game, once it plays. */
    const runWith = async (flags) => {
      await typeFlags(`${flags}\n`);
      await page.waitForSelector("#flags-dialog", { hidden: true });
      await idle(page);
      return gameOf(page);
    };
    const underlined = async () => {
      await page.waitForSelector(".cm-lintRange-error");
      const lineOf = (/** @type {Element} */ mark) => mark.closest(".cm-line")?.textContent;
      return String(await page.$eval(".cm-lintRange-error", lineOf));
    };

    withOnePupil(browser, "tools", "Ada", async (seat) => {
      ({ classroom, page } = seat);
      const saving = page.waitForRequest((request) => request.url().includes("/api/"));
      put("src/bin/mine.rs", GAME);
      await reload();
      pupil = new Caller(classroom, (await saving).headers()["x-key"] ?? "");
      await openProgram(page, "mine");
    });

    test("flags: they are picked by keyboard, and stay in sight until they are cleared", async () => {
      await chooseFromMore(page, "#flags");
      await shown(page, "#own-flags", "Begin with N lives");
      await assertAccessible(page, "the dialog for flags");
      await photograph(page, "flags-dialog");
      for (const key of ["Tab", "Tab", "Tab", "Enter"]) await press(page, key);
      await page.keyboard.type("7 –image asteroid\n");
      await shown(page, "#flags-in-force", "--lives 7 --image asteroid");
      const hasLives = () => arcade.replay().includes("option lives 7");
      await (await gameOf(page)).waitForFunction(hasLives);

      await reload();
      await shown(page, "#flags-in-force", "--lives 7");
      await page.click("#run");
      await idle(page);
      const game = await gameOf(page);
      await game.waitForFunction(hasLives);
      await played(game);
      await photograph(page, "flags-in-force");
      await page.click("#clear-flags");
      await page.waitForSelector("#flags-in-force", { hidden: true });
      await game.waitForFunction(() => /seed \d+\n(?!option)/.test(arcade.replay()));
    });

    test("flags: a downloaded page plays with the game's own", async () => {
      await runWith("--lives 7 --seed 5 --image asteroid");
      const sending = page.waitForRequest((request) => request.url().includes("/api/page"));
      await page.click("#my-work");
      await page.click("#get-page");
      await shown(page, "#work-status", "your flags: --lives 7 --image asteroid.");
      await press(page, "Escape");
      const { bytes } = await pupil.call("page", { name: "mine" }, (await sending).postData());
      const shared = await page.browserContext().newPage();
      await shared.goto(pathToFileURL(write("with-flags.html", bytes)).href);
      await played(shared);
      assert.match(await shared.evaluate(() => arcade.replay()), /option lives 7/);
      await shared.close();
    });

    test("flags: a wrong one gets the game's own message, and a wrong file gets ours", async () => {
      const game = await runWith("--hadr");
      await shown(game, "body", 'Did you mean "--hard"?');
      await page.setViewport({ width: 390, height: 760 });
      await typeFlags("--replay ../../roll.txt\n");
      await shown(page, "#flags-status", "There is no replay called");
      await photograph(page, "flags-on-a-phone");
      await press(page, "Escape");
      await page.setViewport(CHROMEBOOK);
      for (const file of ["../bug.replay", "src/bin/mine.rs", "progress.txt", "a/b.replay"]) {
        await assert.rejects(pupil.call("record", { file }, "end 1"), /400 A recording cannot/);
      }
    });

    test("flags: a lesson's replay plays in a pupil's own game", async () => {
      const flags = "--replay lessons/replays/bounce.replay --pause-at 60";
      await pausedAt(await runWith(`./course play mine ${flags}`), 60);
    });

    test("record: lesson 10's two commands work, and an older file is kept", async () => {
      put("bug.replay", "end 3\n");
      const game = await runWith("--record work/bug.replay");
      await shown(page, "#recording", "being recorded as bug.replay");
      await page.waitForSelector("#flags-in-force", { hidden: true });
      for (const key of ["ArrowRight", "ArrowRight"]) {
        await played(game);
        await press(page, key);
      }
      await played(game);
      await pausedAt(await runWith("--replay bug.replay --pause-at 200"), 200);
      assert.equal((await game.evaluate(() => arcade.replay())).split("press right").length, 3);
      await shown(page, "#recording", "saved as bug.replay");
      await assertAccessible(page, "flags and a recording");
      await photograph(page, "recorded");
      assert.equal(onDisk("bug.replay").split("press right").length, 3);
      assert.equal(onDisk("backups/bug.1.replay"), "end 3\n");
    });

    test("record: an older recording comes back, and a replay can be deleted", async () => {
      const newer = onDisk("bug.replay");
      await page.click("#my-work");
      await page.locator('#deleted [aria-label="Bring back bug.replay"]').click();
      await shown(page, "#work-status", "bug.replay is back");
      await idle(page);
      assert.equal(onDisk("bug.replay"), "end 3\n");
      await page.locator('#replays [aria-label="Delete bug.replay"]').click();
      await shown(page, "#work-status", "bug.replay is deleted");
      await photograph(page, "replays");
      await press(page, "Escape");
      const { deleted, replays } = await pupil.call("my-files", { name: "mine" });
      assert.deepEqual(replays, []);
      const kept = deleted.find(({ place }) => onDisk(place) === newer);
      await pupil.call("bring-back", { place: kept?.place ?? "" });
      assert.equal(onDisk("bug.replay"), newer);
      await assert.rejects(pupil.call("delete-replay", { path: "src/bin/mine.rs" }), /404/);
    });

    test("record: a panic is recorded, and a full folder loses nothing", async () => {
      put("big", new Uint8Array(60_000_000));
      const game = await runWith("--hard --record crash.replay");
      await shown(page, "#recording", "being recorded");
      await played(game);
      await press(page, " ");
      await shown(page, "#recording", "Your folder can hold");
      await page.locator("#game-words button::-p-text(Go to line)").click();
      await shown(page, ".cm-activeLine", "too hard");
      await photograph(page, "panic");
      rmSync(inFolder("big"));
      await page.click("#save-recording");
      await shown(page, "#recording", "saved as crash.replay");
      assert.match(onDisk("crash.replay"), /option hard true\n.*\d+ press space\n/s);
    });

    test("shake: it uses the flags in force, and opens the game just before the bug", async () => {
      await chooseFromMore(page, "#shake");
      const words = await shown(page, "#result", "found a bug");
      assert.match(words, /too hard.*\d+ press space.*replays\/mine-shake-1.replay.*--hard/s);
      assert.doesNotMatch(words, /course/);
      assert.match(await underlined(), /too hard/);
      const end = Number(onDisk("replays/mine-shake-1.replay").match(/end (\d+)/)?.[1]);
      await idle(page);
      await pausedAt(await gameOf(page), end - 1);
      await assertAccessible(page, "a shake's report");
      await photograph(page, "shake");
    });

    test("shake: it takes the command's flags, within a limit", async () => {
      await typeFlags("--games 3 --seed 18446744073709551615");
      await page.click("#shake-with-flags");
      const words = await shown(page, "#result", "Nothing broke. Random games played: 3.");
      assert.match(words, /--seed 18446744073709551615/);
      for (const [flags, refusal] of /** @type {const} */ ([
        [["--seconds", "31"], /30 seconds at most/],
        [["--frames", "9"], /cannot use --frames/],
        [["--hadr"], /Did you mean "--hard"/],
      ])) {
        await assert.rejects(pupil.call("shake", { name: "mine" }, JSON.stringify(flags)), refusal);
      }
    });

    test("test: a game with none is told how to begin", async () => {
      await chooseFromMore(page, "#test");
      assert.match(await shown(page, "#result", "no tests yet"), /#\[test\]\nfn /);
    });

    test("test: each has its own result, and a failure leads to its line", async () => {
      put("src/bin/mine.rs", GAME + TESTS);
      await reload();
      await chooseFromMore(page, "#test");
      await shown(page, "#result", "6 tests failed.");
      const rows = await page.$$eval(".tests li", (items) =>
        items.map((item) => `${item.dataset.state} ${item.textContent}`),
      );
      const wanted = [
        /^failed .*failsGo to line 27.*<b>lives<\/b>\n {2}left: 1\n right: 4/,
        /^failed .*calls_anotherGo to line 27/,
        /^failed .*does_not_panic.*should have panicked/,
        /^failed .*gives_an_error.*no way/,
        /^failed .*waits_for_ever.*took too long/,
        /^failed .*cannot_read_the_roll.*there is no file/,
        /^passed .*passes$/,
        /^passed .*panics$/,
        /^passed .*recorded::two_steps$/,
        /^ignored .*ignored$/,
      ];
      assert.equal(rows.length, wanted.length, rows.join("\n"));
      for (const [index, pattern] of wanted.entries()) assert.match(rows[index] ?? "", pattern);
      await page.click(".tests button");
      await shown(page, ".cm-activeLine", "<b>lives</b>");
      assert.match(await underlined(), /<b>lives/);
      await assertAccessible(page, "the results of tests");
      await photograph(page, "tests");
    });

    test("test: a part of a name chooses tests, and those in a macro count too", async () => {
      const macro = "macro_rules! one { () => { #[test] fn made() {} } } one!();";
      put("src/bin/other.rs", GAME + TESTS + macro);
      const { tests } = await pupil.call("test", { name: "other" }, '["recorded"]');
      const results = tests.map(({ name, state }) => `${name} ${state}`);
      assert.deepEqual(results, ["the tests in your macros passed", "recorded::two_steps passed"]);
    });

    test("test: an error in a test is underlined, after Test and after Check", async () => {
      await pupil.edit("testing_first", (text) => `${text}\n#[test]\nfn wrong() { no_such(); }\n`);
      await openProgram(page, "testing_first");
      for (const ask of [() => chooseFromMore(page, "#test"), () => page.click("#check")]) {
        await page.click("#run");
        await idle(page);
        await page.waitForSelector(".cm-lintRange-error", { hidden: true });
        await ask();
        assert.doesNotMatch(await shown(page, "#result", "does not compile"), /arcade_test/);
        assert.match(await underlined(), /no_such/);
      }
    });
  });
}
