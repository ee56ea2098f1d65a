// Brings a lesson to life: its picture becomes the game, and each command that opens a replay at a
// frame can be run in the page. The front page gets every game.

/** @import { Catalogue, Game } from "../types" */
import { makePlayable } from "./playable.js";

/** The top of the book. This script is in `games` there. */
const BOOK = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const lessonPlayer = { src: new URL("games/player.html", BOOK).href };

/**
 * A page on a disk cannot fetch, so each of these files is a script that hands over its data.
 * @template Data
 * @param {string} name
 * @returns {Promise<Data>}
 */
function loadData(name) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(`games/${name}.js`, BOOK).href;
    script.onload = () => resolve(Reflect.get(script, "data"));
    script.onerror = reject;
    document.head.append(script);
  });
}

/** @type {(name: string) => () => Promise<Game>} */
const loaderOf = (name) => () => loadData(name);

/** @param {Catalogue} catalogue */
function addArcade({ arcade }) {
  const grid = document.createElement("div");
  grid.className = "arcade";
  for (const { picture, title, page } of arcade) {
    const figure = grid.appendChild(document.createElement("figure"));
    const src = new URL(picture, BOOK).href;
    figure.append(Object.assign(new Image(), { loading: "lazy", alt: title, src }));
    const link = Object.assign(document.createElement("a"), { href: new URL(page, BOOK).href });
    link.textContent = title;
    figure.appendChild(document.createElement("figcaption")).append(link);
  }
  const heading = Object.assign(document.createElement("h2"), { textContent: "Play them now" });
  document.querySelector("main h2")?.before(heading, grid);
}

/** @param {Catalogue} catalogue */
function enlivenPictures({ pictures }) {
  for (const image of document.querySelectorAll("main img")) {
    const game = pictures[image.getAttribute("src")?.split("/").at(-1) ?? ""];
    // mdBook puts each picture in a label, with a second copy to zoom in on.
    const whole = image.closest("label") ?? image;
    if (!game || !whole.isConnected) continue;
    const box = document.createElement("span");
    whole.replaceWith(box);
    box.append(image);
    makePlayable(box, "Play", lessonPlayer, loaderOf(game));
  }
}

/** @param {Catalogue} catalogue */
function enlivenCommands({ replays }) {
  for (const code of document.querySelectorAll("main code.language-sh")) {
    const commands = code.textContent.matchAll(/--replay (\S+) --pause-at (\d+)/g);
    for (const [, path = "", frame] of [...commands].reverse()) {
      const known = replays[path];
      if (!known) continue;
      const box = document.createElement("p");
      (code.closest(".commands") ?? code.closest("pre"))?.after(box);
      const opening = { replay: known.replay, pauseAt: Number(frame) };
      makePlayable(
        box,
        `Open it here, at frame ${frame}`,
        lessonPlayer,
        loaderOf(known.game),
        opening,
      );
    }
  }
}

loadData("catalogue").then((/** @type {Catalogue} */ catalogue) => {
  if (
    new URL(".", location.href).href === BOOK.href &&
    /\/(index.html)?$/.test(location.pathname)
  ) {
    addArcade(catalogue);
  }
  enlivenPictures(catalogue);
  enlivenCommands(catalogue);
});
