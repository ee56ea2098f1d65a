// The key of a learner alone. It comes in the link, and each start of the server has a new one.
// So the tab that gets a link shares its key with the other tabs of the same work folder.

/** @import { Standing } from "./types" */
import { hasStatus, Server, STATUS } from "./api.js";
import { element } from "./dom.js";
import { carried } from "./language-reload.js";
import { errorText } from "./status.js";
import { store, stored } from "./storage.js";

const STORED_LINK = "learner's link";
const LINK_RETRY_MS = 1000;

/**
 * Waits until the page has a key that works.
 * @returns {Promise<{server: Server, standing: Standing}>}
 */
export async function enterAlone() {
  let keyOfLink = carried.key ?? "";
  while (true) {
    keyOfLink = takeKeyFromAddress() || keyOfLink;
    try {
      const entered = await enterWith([keyOfLink, storedLink().key]);
      element("no-link").hidden = true;
      return entered;
    } catch (error) {
      const words = errorText(error);
      // The same words again would be read aloud again.
      if (element("no-link-words").textContent !== words) {
        element("no-link-words").textContent = words;
      }
      element("no-link").hidden = false;
    }
    await new Promise((resolve) => setTimeout(resolve, LINK_RETRY_MS));
  }
}

/**
 * Keeps an open page's key up to date. Its text must never reach another work folder.
 * @param {Server} server
 * @param {string} id Of the page's work folder.
 * @param {() => void} onNewKey
 */
export function followNewLinks(server, id, onNewKey) {
  const takeStoredKey = () => {
    const link = storedLink();
    if (link.id !== id || link.key === server.key) return;
    server.key = link.key;
    onNewKey();
  };
  addEventListener("storage", takeStoredKey);
  // A link that is pasted in this tab loads no page, since only its `#` part differs.
  addEventListener("hashchange", async () => {
    const key = takeKeyFromAddress();
    const entered = await enterWith([key]).catch(() => undefined);
    if (!entered) return;
    if (entered.standing.id === id) {
      server.key = key;
      onNewKey();
    } else {
      history.replaceState(null, "", `/#${key}`);
      location.reload();
    }
  });
}

/** @param {string[]} keys An old link may be opened after a newer one, so each is tried. */
async function enterWith(keys) {
  let refusal;
  for (const key of new Set(keys)) {
    const server = new Server(key);
    try {
      const standing = await server.call("standing");
      store(STORED_LINK, `${key} ${standing.id}`);
      return { server, standing };
    } catch (error) {
      if (!hasStatus(error, STATUS.unknownKey)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

function storedLink() {
  const [key = "", id = ""] = (stored(STORED_LINK) ?? "").split(" ");
  return { key, id };
}

function takeKeyFromAddress() {
  const key = location.hash.slice(1);
  if (key) history.replaceState(null, "", "/");
  return key;
}
