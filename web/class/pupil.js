// The pupil's page.

/** @import { Program } from "./types" */
import { Refusal } from "./api.js";
import { hearBelongings } from "./belongings.js";
import { box, kept, part } from "./dom.js";
import { enter } from "./join.js";
import { groupsOf, nextAfter } from "./menu.js";
import { Workbench } from "./workbench.js";

const REFRESH_MS = 10_000;

let { server, standing } = await enter();
let { lessons, stages } = await server.call("course");
box("desk").hidden = false;
const bench = new Workbench(server, standing.id);
const [menu, lesson] = [part("menu", HTMLSelectElement), part("lesson", HTMLIFrameElement)];
const LAST = `last of ${standing.id}`;
const lessonOf = (/** @type {string} */ name) =>
  lessons.find(({ exercises }) => exercises.some(({ id }) => id === name));
let drawn = "";

async function refresh() {
  standing = await server.call("standing");
  if (!standing.today.every(lessonOf)) ({ lessons, stages } = await server.call("course"));
  // Building the list again would close it under the pupil's finger.
  const shown = JSON.stringify([standing.today, standing.passed, standing.games, lessons.length]);
  if (shown !== drawn) {
    menu.replaceChildren(...groupsOf(lessons, standing));
    menu.value = bench.name;
  }
  drawn = shown;
  box("solution").hidden = standing.hidesSolutions;
  box("who").textContent = standing.name;
  box("own-code").textContent = standing.ownCode.replace(/..../, "$&-");
  box("next").classList.toggle("main", standing.passed.includes(bench.name));
}

/**
 * @param {Program} program
 * @param {string} [path]
 */
async function begin(program, path) {
  // What was typed while it was on its way belongs to the program before.
  await bench.saver.flush();
  bench.show(program, path);
  bench.editor.focus();
  kept.set(LAST, program.name);
  const page = lessonOf(program.name)?.page ?? "/book/lessons/reference.html";
  if (lesson.getAttribute("src") !== page) lesson.src = page;
  await refresh();
  menu.value = program.name;
  if (!program.caveat) await bench.run({ isFromStart: true, focus: false });
}

/** @param {() => string | undefined} choose */
function open(choose) {
  bench.later("Opening…", async () => {
    const name = choose();
    if (!name) throw new Error("You have passed every other exercise. Make a game under My work!");
    await begin(await server.call("open", { name }));
  });
}

/** On a narrow screen, the lesson lies over the game. */
const isWide = () => innerWidth >= 1200;

/**
 * @param {string} label
 * @param {() => Promise<void>} job
 */
function besideGame(label, job) {
  if (!isWide()) showLesson(false);
  bench.later(label, job);
}

const run = () => besideGame("Building…", () => bench.run());
const check = () => besideGame("Checking…", () => bench.check().then(refresh));
box("run").onclick = run;
box("check").onclick = check;
box("restart").onclick = () => bench.later("Starting…", () => bench.run({ isFromStart: true }));
box("hint").onclick = () => besideGame("Finding a hint…", () => bench.hint());
box("solution").onclick = () => bench.later("Solution", () => bench.solution());
box("reset").onclick = () => bench.later("Reset", () => bench.reset().then(refresh));
box("next").onclick = () => open(() => nextAfter(lessons, standing, bench.name));
box("go").onclick = () => open(() => menu.value);
// Arrow keys change a closed list at each step, so by keyboard it waits for Enter or the button.
let isByKeys = false;
menu.onpointerdown = () => {
  isByKeys = false;
};
menu.onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
  isByKeys = key !== "Enter";
  if (key === "Enter" && menu.value !== bench.name) open(() => menu.value);
};
menu.onchange = () => isByKeys || open(() => menu.value);

/** @param {boolean} isShown */
function showLesson(isShown) {
  box("show-lesson").ariaPressed = String(document.body.classList.toggle("reading", isShown));
}
showLesson(isWide());
box("show-lesson").onclick = () => showLesson(box("show-lesson").ariaPressed !== "true");

/** @param {KeyboardEvent} event */
function hearShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.shiftKey && lessonOf(bench.name)) check();
  else run();
}
addEventListener("keydown", hearShortcut, { capture: true });
hearBelongings(server, bench, stages, begin);

setInterval(() => {
  refresh().catch((error) => {
    // The teacher has given them a new code. What is not saved stays as a draft.
    if (error instanceof Refusal && error.status === 401) location.reload();
  });
}, REFRESH_MS);

open(() => {
  const isHere = (/** @type {string | null} */ name) =>
    name && (lessonOf(name) || standing.games.includes(name));
  const last = [kept.get(LAST), standing.current].find(isHere);
  return last ?? nextAfter(lessons, standing, "") ?? lessons[0]?.exercises[0]?.id;
});
