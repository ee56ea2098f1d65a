// The teacher's board.

/** @import { Board, Lesson } from "./types" */
import { Server } from "./api.js";
import { drawBoard } from "./board.js";
import { box, dialog, download, field, make, report, takeFiles, wordsOf } from "./dom.js";
import { lookAt } from "./look.js";

const REFRESH_MS = 2000;
const KEY = "teacher's key";

// The key leaves the address at once, since this page may be on the projector.
if (location.hash) sessionStorage.setItem(KEY, location.hash.slice(1));
history.replaceState(null, "", "/teacher");
addEventListener("hashchange", () => location.reload());
const server = new Server(sessionStorage.getItem(KEY) ?? "");
/** @type {Lesson[]} */
let lessons = [];
/** @type {Board | undefined} */
let board;
let changes = Promise.resolve();

/** @param {Board | undefined} news */
function show(news) {
  board = news;
  if (!news) return;
  box("address").textContent = news.addresses.join(" or ");
  box("class-code").textContent = news.code;
  drawBoard(news, lessons, ({ id }) => {
    const row = board?.pupils.find((pupil) => pupil.id === id);
    if (row) lookAt(server, lessons, row);
  });
}

/** @param {Board} news */
function showSettings(news) {
  field("hide-solutions").checked = news.hidesSolutions;
  field("close-class").checked = news.isClosed;
}

async function refresh() {
  try {
    if (lessons.length === 0) ({ lessons } = await server.call("teacher/course"));
    const news = await server.call("teacher/board");
    if (!board) showSettings(news);
    show(news);
    box("lost").hidden = true;
  } catch (error) {
    Object.assign(box("lost"), { hidden: false, textContent: wordsOf(error) });
  }
  setTimeout(refresh, REFRESH_MS);
}

/**
 * One after another, so that the last click is the one that stays.
 * @param {Record<string, string>} settings
 */
function set(settings, status = box("status")) {
  const send = async () => {
    show(await server.call("teacher/set", settings));
    return "Saved. Pupils have it within ten seconds.";
  };
  changes = changes.then(() => report(status, send));
}

function setToday() {
  const ticked = [...box("lessons").querySelectorAll("input")].filter(
    (it) => it.checked && it.name,
  );
  set({ today: ticked.map((it) => it.name).join(" ") }, box("today-status"));
}

/** @param {string[]} today */
function drawLessons(today) {
  const group = (/** @type {Lesson} */ { title, exercises }) => {
    const boxes = exercises.map(({ id }) =>
      make("input", { type: "checkbox", name: id, checked: today.includes(id) }),
    );
    const whole = make("input", { type: "checkbox", checked: boxes.every((it) => it.checked) });
    whole.onchange = () => {
      for (const each of boxes) each.checked = whole.checked;
    };
    const labels = boxes.map((it, at) => make("label", {}, it, ` ${exercises[at]?.title}`));
    return make(
      "fieldset",
      {},
      make("legend", {}, make("label", {}, whole, ` ${title}`)),
      ...labels,
    );
  };
  box("lessons").replaceChildren(...lessons.filter((it) => it.exercises.length > 0).map(group));
}

box("lessons").onchange = setToday;
box("choose").onclick = () => {
  drawLessons(board?.today ?? []);
  dialog("today-dialog").showModal();
};
box("own-exercise").onchange = () =>
  report(box("today-status"), async () => {
    const [file] = takeFiles("own-exercise");
    const { id } = await server.call("teacher/add-exercise", { file: file?.name ?? "" }, file);
    ({ lessons } = await server.call("teacher/course"));
    drawLessons([...(board?.today ?? []), id]);
    setToday();
    return "";
  });
box("hide-names").onchange = () => show(board);
box("hide-solutions").onchange = () =>
  set({ hidesSolutions: String(field("hide-solutions").checked) });
box("close-class").onchange = () => set({ isClosed: String(field("close-class").checked) });
for (const kind of ["xlsx", "csv"]) {
  const fetchMarks = async () => {
    download(await server.call("teacher/marks", { kind }));
    return "The marks are downloaded.";
  };
  box(`marks-${kind}`).onclick = () =>
    report(box("status"), fetchMarks, "Every program is played again. This can take a minute…");
}
refresh();
