// The table of who is on what.

/** @import { Board, Lesson, Row } from "./types" */
import { element, input, make, prose } from "./dom.js";

/** A page calls every ten seconds, or once a minute from a hidden tab. */
const AWAY_SECONDS = 90;
const STUCK = { seconds: 300, count: 3 };

/** @type {Map<string, number>} By the pupil's ID. With names hidden, these stand for them. */
const numbers = new Map();

/** @param {Row} pupil */
export function nameOf({ id, name }) {
  return input("hide-names").checked ? `Pupil ${numbers.get(id)}` : name;
}

/**
 * @param {Lesson[]} lessons
 * @param {string} name Of an exercise, or of a pupil's own game.
 */
export function titleOf(lessons, name) {
  const exercise = lessons.flatMap((lesson) => lesson.exercises).find(({ id }) => id === name);
  if (exercise) return exercise.title;
  // A game may be named after its maker.
  if (name && input("hide-names").checked) return "a game of their own";
  return name;
}

/**
 * @param {Board} board
 * @param {Lesson[]} lessons
 * @param {(id: string) => void} onClick Gets the pupil's ID.
 */
export function drawBoard(board, lessons, onClick) {
  for (const { id } of board.pupils) {
    if (!numbers.has(id)) numbers.set(id, numbers.size + 1);
  }
  drawSummary(board, lessons);
  drawCommonestError(board.pupils);

  const rows = [];
  for (const pupil of [...board.pupils].sort(stuckFirstThenByName)) {
    const row = rowOf(pupil, board.today, lessons);
    row.onclick = () => onClick(pupil.id);
    rows.push(row);
  }
  replaceRows(element("pupils"), rows);
}

/** @param {Row} pupil */
function isHere({ silence }) {
  return silence !== null && silence < AWAY_SECONDS;
}

/** @param {Row} pupil */
function isStuck(pupil) {
  if (!isHere(pupil) || !pupil.trouble) return false;
  return pupil.trouble.seconds >= STUCK.seconds || pupil.trouble.count >= STUCK.count;
}

/** @param {Row} pupil Gives -1 for one who is not stuck. */
function secondsStuck(pupil) {
  return pupil.trouble && isStuck(pupil) ? pupil.trouble.seconds : -1;
}

/**
 * It goes by the names that are shown, so that the order does not give hidden ones away.
 * @param {Row} one
 * @param {Row} other
 */
function stuckFirstThenByName(one, other) {
  const difference = secondsStuck(other) - secondsStuck(one);
  if (difference !== 0) return difference;
  return nameOf(one).localeCompare(nameOf(other), "en", { numeric: true });
}

/**
 * @param {Board} board
 * @param {Lesson[]} lessons
 */
function drawSummary({ pupils, today }, lessons) {
  const titles = today.map((id) => titleOf(lessons, id));
  let aboutToday = "Today's work is the whole course.";
  if (titles.length > 0) aboutToday = `This is today's work: ${titles.join(", ")}.`;
  element("summary").textContent = `${attendance(pupils)} ${aboutToday}`;
}

/** @param {Row[]} pupils */
function attendance(pupils) {
  if (pupils.length === 0) return "Nobody has joined yet.";
  const here = pupils.filter(isHere).length;
  const stuck = pupils.filter(isStuck).length;
  const aboutHere =
    here === 1 ? `1 of ${pupils.length} is here.` : `${here} of ${pupils.length} are here.`;
  const aboutStuck = stuck === 1 ? "1 is stuck." : `${stuck} are stuck.`;
  return `${aboutHere} ${aboutStuck}`;
}

/** @param {Row[]} pupils */
function drawCommonestError(pupils) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { trouble } of pupils.filter(isHere)) {
    if (trouble) counts.set(trouble.cause, (counts.get(trouble.cause) ?? 0) + 1);
  }
  let commonest = { cause: "", count: 0 };
  for (const [cause, count] of counts) {
    if (count > commonest.count) commonest = { cause, count };
  }
  const heading =
    commonest.count === 1
      ? "The commonest error now (1 pupil)"
      : `The commonest error now (${commonest.count} pupils)`;
  element("commonest").replaceChildren(make("strong", {}, heading), prose(commonest.cause));
  element("commonest").hidden = commonest.count === 0;
}

/**
 * @param {Row} pupil
 * @param {string[]} today
 * @param {Lesson[]} lessons
 */
function rowOf(pupil, today, lessons) {
  const { trouble } = pupil;
  const stuckFor = trouble ? `${Math.floor(trouble.seconds / 60)} min, ${trouble.count}×` : "";
  const row = make(
    "tr",
    { id: `pupil-${numbers.get(pupil.id)}` },
    make("td", {}, make("button", {}, nameOf(pupil)), isHere(pupil) ? "" : " away"),
    make("td", {}, titleOf(lessons, pupil.doing), " ", make("small", {}, notesOn(pupil))),
    make("td", {}, passesOf(pupil, today)),
    make("td", {}, stuckFor),
    make("td", {}, prose(trouble?.cause ?? "")),
  );
  row.classList.toggle("bad", isStuck(pupil));
  row.classList.toggle("away", !isHere(pupil));
  return row;
}

/** @param {Row} pupil */
function notesOn({ doing, passed, hints, sawSolution }) {
  const notes = [];
  if (passed.includes(doing)) notes.push("passed");
  if (hints > 0) notes.push(`hints: ${hints}`);
  if (sawSolution) notes.push("saw the solution");
  return notes.join(", ");
}

/**
 * @param {Row} pupil
 * @param {string[]} today
 */
function passesOf({ passed }, today) {
  if (today.length === 0) return String(passed.length);
  const passedToday = today.filter((id) => passed.includes(id));
  return `${passedToday.length} of ${today.length}`;
}

/**
 * A row that is still the same stays, so that it keeps the focus and a click on it is not lost.
 * @param {HTMLElement} table
 * @param {Element[]} newRows
 */
function replaceRows(table, newRows) {
  const focusedId = document.activeElement?.closest("tr")?.id;
  const oldRows = new Map(Array.from(table.children, (row) => [row.outerHTML, row]));
  const rows = newRows.map((row) => oldRows.get(row.outerHTML) ?? row);
  for (const row of oldRows.values()) {
    if (!rows.includes(row)) row.remove();
  }
  for (const [index, row] of rows.entries()) {
    const rowThere = table.children[index] ?? null;
    if (rowThere !== row) table.insertBefore(row, rowThere);
  }
  if (focusedId) {
    document.getElementById(focusedId)?.querySelector("button")?.focus({ preventScroll: true });
  }
}
