// The pupil's page.

/** @import { JobKind } from "./jobs.js" */
/** @import { Program } from "./types" */
import { message } from "../common/words.js";
import { hasStatus, STATUS } from "./api.js";
import { element, find, select } from "./dom.js";
import { ignoreSecondClicks } from "./double-clicks.js";
import { Jobs } from "./jobs.js";
import { join, withDash } from "./join.js";
import { listenToMenu, menuGroups, nextAfter } from "./menu.js";
import { MyWork } from "./my-work.js";
import { OpenProgram } from "./open-program.js";
import { PupilComments } from "./pupil-comments.js";
import { noteAnswer } from "./status.js";
import { store, stored } from "./storage.js";
import { showOutdatedPass } from "./task-panel.js";

const REFRESH_MS = 10_000;
/** On a narrower screen, the lesson lies over the game. pupil.css has the same number. */
const WIDE_SCREEN = 1200;
const REFERENCE_PAGE = "/book/lessons/reference.html";

ignoreSecondClicks();
let { server, standing } = await join();
let course = await server.call("course");
element("workspace").hidden = false;

const STORED_LAST_OPENED = `last of ${standing.id}`;
const current = new OpenProgram(server, standing.id);
const jobs = new Jobs(current.saver);
const myWork = new MyWork(server, current, (program, path) => {
  jobs.add("open", () => switchTo(program, path));
});
const comments = new PupilComments(server, standing.id, current, (name, whenOpen) => {
  jobs.add("open", async () => {
    await switchTo(await server.call("open", { name }));
    whenOpen();
  });
});
const menu = select("menu");
/** What the menu was last built from. */
let menuContents = "";
/** The `courseVersion` of `course`. */
let courseVersion = standing.courseVersion;

/** @param {string} name */
function lessonOf(name) {
  return course.lessons.find((lesson) => lesson.exercises.some(({ id }) => id === name));
}

async function refresh() {
  standing = await server.call("standing");
  noteAnswer();
  if (standing.courseVersion !== courseVersion) {
    const { courseVersion: newVersion } = standing;
    course = await server.call("course");
    courseVersion = newVersion;
    jobs.add("task", () => current.showChangedTask());
  }
  drawMenu();
  showOutdatedPass(standing.outdatedPasses.includes(current.name));
  element("solution").hidden = standing.hidesSolutions;
  element("who").textContent = standing.name;
  element("own-code").textContent = withDash(standing.ownCode);
  element("next").classList.toggle("main", standing.passed.includes(current.name));
}

async function refreshInBackground() {
  try {
    await refresh();
  } catch (error) {
    // The teacher has given them a new code. What is not saved stays as a draft.
    if (hasStatus(error, STATUS.unknownKey)) location.reload();
  }
}

function drawMenu() {
  const { today, passed, games } = standing;
  const contents = JSON.stringify([today, passed, games, courseVersion]);
  // Building the list again would close it under the pupil's finger.
  if (contents === menuContents) return;
  menuContents = contents;
  menu.replaceChildren(...menuGroups(course.lessons, standing));
  menu.value = current.name;
}

/**
 * @param {Program} program
 * @param {string} [path] The file to show.
 */
async function switchTo(program, path) {
  // What was typed while it was on its way belongs to the program before.
  await current.saver.flush();
  current.show(program, path);
  current.editor.focus();
  store(STORED_LAST_OPENED, program.name);
  const lesson = find("lesson", HTMLIFrameElement);
  const page = lessonOf(program.name)?.page ?? REFERENCE_PAGE;
  if (lesson.getAttribute("src") !== page) lesson.src = page;
  await Promise.all([refresh(), comments.refresh()]);
  menu.value = program.name;
  if (!program.caveat) await current.run({ isFromStart: true, by: "page" });
}

/** @param {() => string | undefined} chooseName It is asked when the jobs before have ended. */
function openProgram(chooseName) {
  jobs.add("open", async () => {
    const name = chooseName();
    if (!name) {
      throw new Error(message("You have passed every other exercise. Make a game under My work!"));
    }
    await switchTo(await server.call("open", { name }));
  });
}

function openFromMenu() {
  openProgram(() => menu.value);
}

/** Where the pupil left off, on this device or on another. Or else where they should begin. */
function firstProgram() {
  for (const name of [stored(STORED_LAST_OPENED), standing.current]) {
    if (name && (lessonOf(name) || standing.games.includes(name))) return name;
  }
  return nextAfter(course.lessons, standing, "") ?? course.lessons[0]?.exercises[0]?.id;
}

/** @param {boolean} isShown */
function showLesson(isShown) {
  document.body.classList.toggle("reading", isShown);
  element("show-lesson").ariaPressed = String(isShown);
}

function toggleLesson() {
  showLesson(!document.body.classList.contains("reading"));
}

/**
 * For a job whose result the lesson must not hide.
 * @param {JobKind} kind
 * @param {() => Promise<void>} job
 */
function addJobInSight(kind, job) {
  if (innerWidth < WIDE_SCREEN) showLesson(false);
  jobs.add(kind, job);
}

function run() {
  addJobInSight("run", () => current.run());
}

function check() {
  addJobInSight("check", async () => {
    await current.check();
    await refresh();
  });
}

function reset() {
  jobs.add("reset", async () => {
    await current.reset();
    await refresh();
  });
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && ["Enter", "s"].includes(event.key);
  if (!isShortcut) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.shiftKey && lessonOf(current.name)) check();
  else run();
}

element("run").onclick = run;
element("check").onclick = check;
element("reset").onclick = reset;
element("restart").onclick = () => jobs.add("restart", () => current.run({ isFromStart: true }));
element("hint").onclick = () => addJobInSight("hint", () => current.hint());
element("solution").onclick = () => jobs.add("solution", () => current.solution());
element("next").onclick = () =>
  openProgram(() => nextAfter(course.lessons, standing, current.name));
element("go").onclick = openFromMenu;
element("show-lesson").onclick = toggleLesson;
element("my-work").onclick = () => myWork.show(standing.hidesSolutions ? [] : course.stages);
// A lesson loads itself again when the teacher hides the solutions.
element("lesson").onload = refreshInBackground;
listenToMenu(menu, () => current.name, openFromMenu);
addEventListener("keydown", onShortcut, { capture: true });

showLesson(innerWidth >= WIDE_SCREEN);
setInterval(refreshInBackground, REFRESH_MS);
openProgram(firstProgram);
