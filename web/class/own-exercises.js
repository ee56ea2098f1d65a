// The teacher's own exercises, in the dialog "Today's exercises". Each job gives the words for the
// dialog's status line.

/** @import { Server } from "./api.js" */
/** @import { Board, OwnExercise } from "./types" */
import { hasStatus, STATUS } from "./api.js";
import { dialog, element, input, make, takeFiles } from "./dom.js";
import { ask } from "./questions.js";
import { errorText, report, showStatus } from "./status.js";

/** @type {Record<OwnExercise["state"], string>} */
const ABOUT_STATE = {
  inUse: "Pupils have it.",
  olderInUse: "The change to it is not used. Pupils have the version before.",
  notInUse: "Pupils do not have it.",
  missing: "Its file has gone from the folder exercises, so pupils do not have it.",
  removed: "It is removed.",
};

export class OwnExercises {
  #dialog = dialog("today-dialog");
  #status = element("today-status");
  #refusal = element("own-refusal");
  /** What the list was last built from. */
  #contents = "";
  /** The name of the file that "Replace" was pressed for. */
  #toReplace = "";
  /** @type {string[]} */
  #today = [];
  #server;
  #refresh;

  /**
   * @param {Server} server
   * @param {() => Promise<void>} refresh Fetches the board again.
   */
  constructor(server, refresh) {
    this.#server = server;
    this.#refresh = refresh;
    this.#dialog.onclose = () => {
      this.#refusal.hidden = true;
    };
    element("own-exercise").onchange = () => {
      const [file] = takeFiles("own-exercise");
      if (file) this.#start(() => this.#add(file));
    };
    element("new-version").onchange = () => {
      const [file] = takeFiles("new-version");
      if (file) this.#start(() => this.#replace(this.#toReplace, file));
    };
  }

  /** @param {Board} board */
  draw({ ownExercises, proving, today }) {
    this.#today = today;
    const contents = JSON.stringify([ownExercises, proving]);
    // Building the list again would take the focus from its buttons.
    if (contents === this.#contents) return;
    this.#contents = contents;
    element("own-list").replaceChildren(...ownExercises.map((own) => this.#itemOf(own)));

    const notes = [];
    for (const { file, state, problem } of ownExercises) {
      if (problem || state === "missing") notes.push(`Your exercise ${file} has a problem.`);
    }
    if (notes.length > 0) notes.push(`Press "Today's exercises" to see more.`);
    if (proving) notes.push(`${proving} is being proved…`);
    element("own-notes").textContent = notes.join(" ");
    element("own-notes").hidden = notes.length === 0;
  }

  /** @param {OwnExercise} own */
  #itemOf(own) {
    const { file, title, state, problem } = own;
    const about = make("span", {}, make("strong", {}, title ?? ""), " ", make("code", {}, file));
    about.append(" ", ABOUT_STATE[state]);
    const row = make("div", { className: "row" }, about);
    /** @type {(words: string, onclick: () => void) => void} */
    const addButton = (words, onclick) =>
      row.append(make("button", { onclick, ariaLabel: `${words}: ${file}` }, words));

    if (state === "missing" || state === "removed") {
      addButton("Bring back", () => this.#start(() => this.#bringBack(own)));
    } else {
      addButton("Replace", () => {
        this.#toReplace = file;
        input("new-version").click();
      });
    }
    if (state !== "removed") addButton("Remove", () => this.#start(() => this.#remove(own)));

    const item = make("li", { className: state }, row);
    if (problem) item.append(make("pre", { className: "bad" }, problem));
    return item;
  }

  /** @param {() => Promise<string>} job */
  #start(job) {
    this.#refusal.hidden = true;
    report(this.#status, async () => {
      const words = await job();
      await this.#refresh();
      return words;
    });
  }

  /** @param {File} file */
  async #add(file) {
    try {
      const isAdded = await this.#upload({ file: file.name, onlyIfNew: "true" }, file);
      return isAdded ? `${file.name} is proved, and added.` : "";
    } catch (error) {
      if (!hasStatus(error, STATUS.nameIsTaken)) throw error;
      return this.#replace(file.name, file);
    }
  }

  /**
   * @param {string} name It gives the exercise's ID, whatever the new file is called.
   * @param {File} file
   */
  async #replace(name, file) {
    showStatus(this.#status, "");
    const question = `Replace your exercise \`${name}\` with the file that you chose?
      The new file is proved first. The old one goes to the class's folder \`backups\`.

      Pupils keep their code. Each pass is played against the new check, and counts only if it passes that too.
      A pupil who has it open is shown the new task. Reset gives them the new starter.`;
    const isSure = await ask(question, { yes: "Replace", no: "Cancel" });
    if (!isSure) return "";
    const isReplaced = await this.#upload({ file: name }, file);
    return isReplaced ? `${name} is proved, and replaced.` : "";
  }

  /**
   * False if it is refused. The reason then stays in sight while the teacher mends the file.
   * @param {{file: string, onlyIfNew?: "true"}} request
   * @param {File} file
   */
  async #upload(request, file) {
    showStatus(this.#status, `${file.name} is being proved. This can take a minute…`);
    try {
      await this.#server.call("teacher/add-exercise", request, file);
      return true;
    } catch (error) {
      if (!hasStatus(error, STATUS.cannotBeUsed)) throw error;
      this.#refusal.textContent = errorText(error);
      this.#refusal.hidden = false;
      // The teacher may have closed it while waiting.
      if (!this.#dialog.open) this.#dialog.showModal();
      // They may be typing, and a space must not press Close.
      this.#refusal.focus();
      this.#refusal.scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  /** @param {OwnExercise} own */
  async #remove({ file, id }) {
    let result = id
      ? `Pupils keep their code, under "My games". It leaves today's exercises and the marks, until you bring it back.`
      : "It goes to the class's folder `backups`.";
    if (this.#today.join() === id)
      result += " Nothing else is ticked, so the whole course will be set.";
    const isSure = await ask(`Remove \`${file}\`? ${result}`, { yes: "Remove", no: "Cancel" });
    if (!isSure) return "";
    await this.#server.call("teacher/remove-exercise", { file });
    return `${file} is removed.`;
  }

  /** @param {OwnExercise} own */
  async #bringBack({ file }) {
    await this.#server.call("teacher/restore-exercise", { file });
    return `${file} is back, with the pupils' answers and passes.`;
  }
}
