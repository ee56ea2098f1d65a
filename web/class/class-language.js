// The board's list of languages. It sets the language of each pupil who has not chosen one.

/** @import { Board, Settings } from "./types" */
import { element, make, select } from "./dom.js";
import { allLanguages } from "./languages.js";
import { report } from "./status.js";

export class ClassLanguage {
  #list = select("class-language");
  /** What the server last said. The list is left alone until that changes, as it may be open. */
  #drawn = "";

  /** @param {(settings: Settings) => Promise<void>} send */
  constructor(send) {
    let lastChange = Promise.resolve();
    this.#list.onchange = () => {
      const language = this.#list.value;
      const job = async () => {
        try {
          await send({ language });
          return "It is saved.";
        } catch (error) {
          this.#list.value = this.#drawn;
          throw error;
        }
      };
      lastChange = lastChange.then(() => report(element("status"), job, "It is being saved…"));
    };
  }

  /** @param {Board} board */
  async draw({ language }) {
    const all = await allLanguages();
    if (language === this.#drawn || all.length === 0) return;
    this.#drawn = language;
    const options = all.map(({ code, tag, name }) =>
      make("option", { value: code, lang: tag }, name),
    );
    this.#list.replaceChildren(...options);
    this.#list.value = language;
    this.#list.disabled = false;
  }
}
