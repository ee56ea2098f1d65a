// My work: new games, pictures and sounds, downloads, and a hand-in from home.

/** @import { Server } from "./api.js" */
/** @import { Program, Standing } from "./types" */
/** @import { Workbench } from "./workbench.js" */
import { ask, box, dialog, download, field, kept, make, part, report, takeFiles } from "./dom.js";
import { KEY } from "./join.js";

/**
 * @param {Server} server
 * @param {Workbench} bench
 * @param {string[]} stages
 * @param {(program: Program, path?: string) => Promise<void>} begin
 */
export function hearBelongings(server, bench, stages, begin) {
  const [shown, from] = [dialog("work-dialog"), part("new-from", HTMLSelectElement)];
  /** @typedef {(job: () => Promise<string>) => (event: Event) => void} Handler */
  /** @type {Handler} It waits for no save, since a full folder must be emptied first. */
  const doingNow = (job) => (event) => {
    event.preventDefault();
    report(box("work-status"), job);
  };
  /** @type {Handler} */
  const doing = (job) => doingNow(() => bench.saver.flush().then(job));
  /** @type {(program: Program, path?: string) => string} */
  const goTo = (program, path) => {
    shown.close();
    bench.later("Opening…", () => begin(program, path));
    return "";
  };
  /** @param {Standing} standing */
  const list = ({ assets }) => {
    const item = (/** @type {string} */ file) => {
      const onclick = doingNow(async () => {
        if (await ask(`Remove \`${file}\` for good?`, "Remove it", "Keep it")) return "";
        list(await server.call("remove", { file }));
        return `${file} is removed.`;
      });
      return make(
        "li",
        {},
        `${file} `,
        make("button", { onclick, ariaLabel: `Remove ${file}` }, "×"),
      );
    };
    box("assets").replaceChildren(...assets.map(item));
  };

  box("my-work").onclick = (event) => {
    const copies = [bench.name, ...stages].map((name) => new Option(`a copy of ${name}`, name));
    from.replaceChildren(new Option("nearly empty", ""), ...copies);
    shown.showModal();
    doingNow(async () => {
      list(await server.call("standing"));
      return "";
    })(event);
  };
  box("new-game").onsubmit = doing(async () =>
    goTo(await server.call("new", { name: field("new-name").value.trim(), from: from.value })),
  );
  box("new-file").onsubmit = doing(async () => {
    const { path } = await server.call("add-file", {
      name: bench.name,
      file: field("file-name").value,
    });
    return goTo(await server.call("open", { name: bench.name }), path);
  });
  box("upload").onchange = doing(async () => {
    const files = takeFiles("upload");
    for (const file of files) list(await server.call("upload", { file: file.name }, file));
    return `Added. In your code, write the name without its ending: "${files[0]?.name.replace(/\.\w+$/, "")}".`;
  });
  box("get-page").onclick = doing(async () => {
    download(await server.call("page", { name: bench.name }));
    return "Your game is downloaded. It is one page, which plays with no internet.";
  });
  box("get-hand-in").onclick = doing(async () => {
    download(await server.call("hand-in"));
    return "Your work is downloaded.";
  });
  box("import").onchange = doing(async () => {
    const { added, replaced, failed } = await server.call("import", {}, takeFiles("import")[0]);
    const program = await server.call("open", { name: bench.name });
    bench.later("Opening…", () => begin(program));
    const again = failed.length > 0 ? ` These did not pass here: ${failed.join(", ")}.` : "";
    return `New files: ${added}. Replaced, and kept in your backups: ${replaced}.${again}`;
  });
  box("leave").onclick = doing(async () => {
    const words = `To come back, you need your own code: \`${box("own-code").textContent}\`. Write it down.`;
    if (await ask(words, "Leave", "Stay")) return "";
    kept.set(KEY, null);
    location.reload();
    return "";
  });
}
