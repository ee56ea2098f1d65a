// Makes a lesson playable: its picture becomes the game, and so does each command that plays a
// finished game. The front page gets every game.

/** @import { Action, Catalogue } from "../types" */
/** @import { GameFrame } from "./frame.js" */
import { label, pageLanguage } from "../common/words.js";
import { bookHasCode, loadBookData, loadCode } from "./book-data.js";
import { CodeBeside } from "./code-beside.js";
import { lessonKeeper } from "./lesson-keeper.js";
import { makePlayable } from "./playable.js";

/** The top of the book. This script is in `games` there. */
const BOOK = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const LESSON_PLAYER = { src: new URL("games/player.html", BOOK).href };
const BOOK_SCRIPT = /** @type {HTMLScriptElement} */ (
  document.querySelector('script[src$="book.js"]')
);
/** The top of the pages and pictures in this page's language. All languages share the games. */
const PAGES = new URL(".", BOOK_SCRIPT.src);

/** @param {string} path */
function amongPages(path) {
  return new URL(path, PAGES).href;
}

/**
 * @param {HTMLElement} box
 * @param {string} words For its button.
 * @param {Action} action
 */
function makeGameOf(box, words, action) {
  const { name, flags } = action;
  // A pupil's page takes the click, and plays the game in its own view.
  box.dataset.action = JSON.stringify(action);
  makePlayable(box, words, LESSON_PLAYER, () => loadBookData(BOOK, name), {
    opening: { flags },
    keeper: lessonKeeper(name),
    onOpen: (frame, closed) => offerCode(box, frame, action, closed),
  });
}

/**
 * @param {HTMLElement} box
 * @param {GameFrame} frame
 * @param {Action} action
 * @param {AbortSignal} closed
 */
async function offerCode(box, frame, { name, showsCode }, closed) {
  if (!(await bookHasCode(BOOK)) || closed.aborted) return;
  const beside = new CodeBeside(box, frame, () => loadCode(BOOK, name));
  const withdraw = () => beside.remove();
  closed.addEventListener("abort", withdraw);
  // For class/hidden-code.js.
  dispatchEvent(new CustomEvent("code-offered", { detail: { withdraw, closed } }));
  if (showsCode) beside.show();
}

function isFrontPage() {
  return [PAGES.pathname, `${PAGES.pathname}index.html`].includes(location.pathname);
}

/** @param {Catalogue} catalogue */
function addArcade({ arcade }) {
  const heading = document.createElement("h2");
  heading.textContent = label("Play them now");
  const grid = document.createElement("div");
  grid.className = "arcade";
  grid.append(...arcade.map(arcadeFigure));
  document.querySelector("main h2")?.before(heading, grid);
}

/** @param {Catalogue["arcade"][number]} entry Its title is English, unlike the list of contents. */
function shownTitle({ title, page }) {
  if (!pageLanguage()) return title;
  const links = [...document.querySelectorAll("a")];
  const listed = links.find((link) => link.closest(".contents") && link.href === amongPages(page));
  return listed?.textContent ?? title;
}

/** @param {Catalogue["arcade"][number]} entry */
function arcadeFigure(entry) {
  const { picture, page } = entry;
  const title = shownTitle(entry);
  const image = new Image();
  image.loading = "lazy";
  image.alt = title;
  image.src = amongPages(picture);
  const link = document.createElement("a");
  link.href = amongPages(page);
  link.textContent = title;
  const caption = document.createElement("figcaption");
  caption.append(link);
  const figure = document.createElement("figure");
  figure.append(image, caption);
  return figure;
}

/** @param {Catalogue} catalogue */
function makePicturesPlayable({ pictures }) {
  for (const image of document.querySelectorAll("main img")) {
    const fileName = image.getAttribute("src")?.split("/").at(-1) ?? "";
    const game = pictures[fileName];
    if (!game) continue;
    const box = document.createElement("span");
    image.replaceWith(box);
    box.append(image);
    /** @type {Action} */
    const action = { does: "playFinished", name: game, from: "", flags: [], ownFiles: [] };
    makeGameOf(box, label("Play"), action);
  }
}

/** The book has a hidden button for each such command. In a class's book they show. */
function makeCommandsPlayable() {
  // In a pupil's page, those that show play in its own view.
  const shownButtons = window === parent ? ", main .actions > button" : "";
  const buttons = [...document.querySelectorAll(`main button.action[hidden]${shownButtons}`)];
  // Each game goes right after its paragraph, so the last is added first.
  for (const button of buttons.reverse()) {
    /** @type {Action} */
    const action = JSON.parse(button.getAttribute("data-action") ?? "");
    if (action.does !== "playFinished" || action.ownFiles.length > 0) continue;
    const box = document.createElement("p");
    (button.closest("p, .wide") ?? button).after(box);
    button.remove();
    makeGameOf(box, button.textContent, action);
    box.querySelector(".play")?.replaceChildren(...button.childNodes);
  }
}

/** @param {Catalogue} catalogue */
function addGames(catalogue) {
  if (isFrontPage()) addArcade(catalogue);
  makePicturesPlayable(catalogue);
  makeCommandsPlayable();
}

loadBookData(BOOK, "catalogue").then(addGames, () => {
  // The network has dropped. The lesson can still be read, with its pictures as they are.
});
