// @ts-check
// Runs search.html, which holds the text of every page. It is no module, since a page on disk may
// load none.

{
  /**
   * What stands under one heading, as tools/course/book/search.rs writes it.
   * @typedef {object} Section
   * @property {string} address
   * @property {string} page
   * @property {string} heading
   * @property {string[]} lines A paragraph, a table's row, or a line of code in each.
   * @property {number} weight
   */

  const MOST_RESULTS = 30;
  const MOST_WORDS = 12;
  const EXCERPT_LETTERS = 240;
  const SMALL_WORD = /^(an?|are|can|do|does|how|i|is|it|my|of|the|to|what|why)$/i;

  /** @param {string} word */
  const literal = (word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

  /** @param {string} query */
  const wordsOf = (query) => {
    // The question mark of "what is a slice?" is not looked for, but a lone `?` is.
    const words = query.split(/\s+/).map((word) => word.replace(/(\w)([?.,]|\(\))$/, "$1"));
    const telling = words.filter((word) => word && !SMALL_WORD.test(word));
    const wanted = telling.length > 0 ? telling : words.filter(Boolean);
    return [...new Set(wanted)].slice(0, MOST_WORDS).map(literal);
  };

  /**
   * How well each section answers one word. A rare word counts for more than a common one.
   * @param {Section[]} sections
   * @param {string} word
   */
  const scoresFor = (sections, word) => {
    const part = new RegExp(word, "i");
    const whole = new RegExp(`(^|[^a-z])${word}s?([^a-z]|$)`, "i");
    // A row of the glossary or the reference starts with the name that it explains.
    const explained = new RegExp(`^(\\w+(\\.|::))?${word}[(:]`, "i");
    const scores = sections.map(({ heading, lines }) => {
      const hits = [heading, ...lines].filter((line) => part.test(line));
      if (hits.length === 0) return 0;
      const wholeHits = hits.filter((line) => whole.test(line)).length;
      const isNamed = whole.test(heading) || hits.some((line) => explained.test(line));
      return wholeHits === 0 ? 1 : 4 + Math.log(wholeHits) + (isNamed ? 4 : 0);
    });
    const rarity = Math.log(1 + sections.length / (1 + scores.filter(Boolean).length));
    return scores.map((score) => score * rarity);
  };

  /**
   * @param {Section[]} sections
   * @param {string[]} words
   */
  const find = (sections, words) => {
    const byWord = words.map((word) => scoresFor(sections, word));
    return sections
      .map((section, place) => {
        const sum = byWord.reduce((total, scores) => total + (scores[place] ?? 0), 0);
        return { section, score: sum * section.weight };
      })
      .filter(({ score }) => score > 0)
      .sort((one, other) => other.score - one.score)
      .map(({ section }) => section);
  };

  /**
   * The line that holds most of the query, with its words marked.
   * @param {string[]} lines
   * @param {string[]} words
   */
  const excerpt = (lines, words) => {
    const patterns = words.flatMap((word) => [word, `\\b${word}\\b`, `^(\\w+\\W+)?${word}[(:]`]);
    const tests = patterns.map((pattern) => new RegExp(pattern, "i"));
    const fit = (/** @type {string} */ line) =>
      tests.reduce((sum, test) => sum + (test.exec(line)?.[0].length ?? 0), 0);
    const line = lines.reduce(
      (best, next) => (fit(next) > fit(best) ? next : best),
      lines[0] ?? "",
    );
    const any = new RegExp(`(${[...words].sort((a, b) => b.length - a.length).join("|")})`, "i");
    const start = line.lastIndexOf(" ", line.search(any) - EXCERPT_LETTERS / 2) + 1;
    const end = start + EXCERPT_LETTERS;
    const text = (start > 0 ? "…" : "") + line.slice(start, end) + (end < line.length ? "…" : "");
    return text.split(any).map((piece, place) => (place % 2 ? element("mark", piece) : piece));
  };

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {(Node | string)[]} children
   */
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  /**
   * @param {Section} section
   * @param {string[]} words
   */
  const result = ({ address, page, heading, lines }, words) => {
    const link = element("a", heading === page ? page : `${page} › ${heading}`);
    link.href = address;
    return element("li", link, element("p", ...excerpt(lines, words)));
  };

  /** @param {number} count */
  const summary = (count) => {
    if (count === 0) return "Nothing was found. Check the spelling, or try another word.";
    if (count > MOST_RESULTS) return `These are the best ${MOST_RESULTS} of ${count} places.`;
    return `Places found: ${count}`;
  };

  /** @type {Section[]} */
  const sections = JSON.parse(document.getElementById("sections")?.textContent ?? "[]");
  const box = /** @type {HTMLInputElement} */ (document.querySelector("main input"));
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));

  const show = () => {
    const words = wordsOf(box.value);
    const found = find(sections, words);
    const items = found.slice(0, MOST_RESULTS).map((section) => result(section, words));
    document.getElementById("results")?.replaceChildren(...items);
    status.textContent = words.length > 0 ? summary(found.length) : "";
  };

  box.value = new URLSearchParams(location.search).get("q") ?? "";
  box.addEventListener("input", () => {
    show();
    // Back from a result then leads to the same results.
    history.replaceState(null, "", `?${new URLSearchParams({ q: box.value }).toString()}`);
  });
  box.focus();
  show();
}
