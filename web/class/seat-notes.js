// What the board says of repairs to the roll, of who is coming back in, and of who is removed.

/** @import { Board, Seating } from "./types" */
import { counted } from "../common/words.js";
import { nameOf } from "./board.js";
import { element, input, make } from "./dom.js";

/** @param {Board} board */
export function drawNotices(board) {
  const lines = [];
  for (const { words, pupils } of board.seating.notices) {
    const names = namesOf(board, pupils);
    if (pupils.length > 0 && !names) continue;
    lines.push(make("p", {}, words, " ", make("strong", {}, names)));
  }
  element("notices").hidden = lines.length === 0;
  fill("notice-list", lines);
}

/** @param {Board} board */
export function drawComingBack(board) {
  const { secondsLeft, waiting, claimed } = board.seating.comingBack;
  const isGoingOn = secondsLeft > 0;
  const lines = [];
  if (isGoingOn) {
    const words = counted(
      "For {count} more minute, a pupil gets back in with the class code and their name.",
      "For {count} more minutes, a pupil gets back in with the class code and their name.",
      { count: Math.ceil(secondsLeft / 60) },
    );
    lines.push(make("p", {}, words), listOf("Not in yet:", namesOf(board, waiting)));
  }
  const claimedNames = namesOf(board, claimed);
  if (claimedNames) {
    const advice = `Are they all in the room? If not, click that pupil's row, and then "Let back in".`;
    lines.push(listOf("Came in by name:", claimedNames), make("p", {}, advice));
  }
  element("coming-back").hidden = lines.length === 0;
  element("stop-letting-in").hidden = !isGoingOn;
  element("forget-claims").hidden = isGoingOn;
  fill("coming-back-words", lines);
}

/** @param {Seating["removed"]} removed Each button has its pupil's place in that list as its value. */
export function drawRemoved(removed) {
  const items = [];
  for (const [index, { name, passes }] of removed.entries()) {
    const shownName = input("hide-names").checked ? `Removed pupil ${index + 1}` : name;
    const work = counted("They passed {count} exercise.", "They passed {count} exercises.", {
      count: passes,
    });
    const button = make("button", { value: String(index) }, "Bring back");
    button.ariaLabel = `Bring back ${shownName}`;
    const words = [make("span", {}, shownName), make("small", {}, work)];
    items.push(make("li", { className: "row" }, button, ...words));
  }
  element("removed").hidden = items.length === 0;
  fill("removed-list", items);
}

/**
 * @param {Board} board
 * @param {string[]} ids
 */
function namesOf(board, ids) {
  const names = board.pupils.filter(({ id }) => ids.includes(id)).map((pupil) => nameOf(pupil));
  return names.sort((one, other) => one.localeCompare(other, "en", { numeric: true })).join(", ");
}

/**
 * @param {string} heading
 * @param {string} names
 */
function listOf(heading, names) {
  return make("p", {}, make("strong", {}, heading), " ", names);
}

/**
 * What is still the same stays, so that it keeps the focus and a click on it is not lost.
 * @param {string} id
 * @param {HTMLElement[]} children
 */
function fill(id, children) {
  const html = children.map((child) => child.outerHTML).join("");
  if (element(id).innerHTML !== html) element(id).replaceChildren(...children);
}
