// A presenter's clicker sends PageUp and PageDown. The parent may ask for them in the game's place.

/** @import { FromPlayer, PageKeysWish } from "../types" */

/** @param {(data: FromPlayer) => void} tellParent */
export function passPageKeys(tellParent) {
  let isWanted = false;
  addEventListener("message", (/** @type {MessageEvent<PageKeysWish>} */ { source, data }) => {
    if (source === parent) isWanted = data?.passesPageKeys ?? isWanted;
  });
  const pass = (/** @type {KeyboardEvent} */ event) => {
    if (!isWanted || !["PageUp", "PageDown"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    tellParent({ type: "page-key", detail: event.key });
  };
  addEventListener("keydown", pass, { capture: true });
}
