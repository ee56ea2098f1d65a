// Where in the book a game of the pupil's own belongs: at the button that last made or played it.

import { inBookOnShow, inEnglishBook } from "./languages.js";
import { store, stored } from "./storage.js";

/** @typedef {{page: string, heading: string}} Place The heading is an ID, or empty for the top. */

/** @type {(pupil: string, game: string) => string} */
const keyOf = (pupil, game) => `place of ${pupil}/${game}`;

/**
 * @param {string} pupil
 * @param {string} game
 * @returns {Place | undefined}
 */
export function placeOfGame(pupil, game) {
  const [page, heading = ""] = stored(keyOf(pupil, game))?.split("#") ?? [];
  return page ? { page: inBookOnShow(page), heading } : undefined;
}

/**
 * @param {string} pupil
 * @param {string} game
 * @param {Place | undefined} place
 */
export function keepPlaceOfGame(pupil, game, place) {
  if (place) store(keyOf(pupil, game), `${inEnglishBook(place.page)}#${place.heading}`);
}
