// Notices that the teacher has hidden the solutions, or has shown them again. It needs no key.

/** tools/course/server/lesson_pages.rs makes this file. */
const STATE_FILE = "/book/solutions.txt";
/** Hiding must be quick. Showing again can wait, which spares the server. */
const WAIT_MS = { shown: 1500, hidden: 10_000 };

/**
 * Calls `onChange` once, when `state` is no longer true. Gives a function that ends the watch.
 * @param {"shown" | "hidden"} state
 * @param {() => void} onChange
 */
export function watchSolutions(state, onChange) {
  const ended = new AbortController();
  let isAsking = false;
  const look = async () => {
    if (document.hidden || isAsking) return;
    isAsking = true;
    const stateNow = await fetchState();
    isAsking = false;
    if (!stateNow || stateNow === state || ended.signal.aborted) return;
    end();
    onChange();
  };
  const timer = setInterval(look, WAIT_MS[state]);
  document.addEventListener("visibilitychange", look, { signal: ended.signal });

  function end() {
    clearInterval(timer);
    ended.abort();
  }
  return end;
}

/** It is empty if the server does not say. */
async function fetchState() {
  try {
    const response = await fetch(STATE_FILE, { signal: AbortSignal.timeout(5000) });
    return response.ok ? await response.text() : "";
  } catch {
    return "";
  }
}
