// Runs search.html, which holds the text of every page.

/** @import { Result, Section, Terms } from "./taught.js" */
import { hasRightToLeftLetter, withDirectionMarks } from "../common/direction.js";
import { counted, label, message, pageLanguage } from "../common/words.js";
import { patternOfWord, wholeWord } from "./spelling.js";
import { placesThatTeach } from "./taught.js";

const MOST_RESULTS = 30;
const MOST_WORDS = 12;
const EXCERPT_LETTERS = 240;

/** What a section scores for a word that is only a part of one of its words. */
const PART_SCORE = 1;
const WHOLE_WORD_SCORE = 4;
/** Added if the section is about the word. */
const TOPIC_SCORE = 4;

/** On any other page, it does nothing. */
export function startSearch() {
  const index = document.querySelector("script#search-index");
  const box = document.querySelector("main input");
  if (!index || !(box instanceof HTMLInputElement)) return;
  /** @type {Section[]} */
  const sections = JSON.parse(index.textContent);
  /** @type {Terms} */
  const terms = JSON.parse(document.getElementById("search-terms")?.textContent ?? "");

  box.value = new URLSearchParams(location.search).get("q") ?? "";
  box.addEventListener("input", () => {
    showResults(sections, terms, box.value);
    // Back from a result then leads to the same results.
    history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`);
  });
  box.focus();
  showResults(sections, terms, box.value);
}

/**
 * @param {Section[]} sections
 * @param {Terms} terms
 * @param {string} query
 */
function showResults(sections, terms, query) {
  const telling = wordsOf(query);
  const words = telling.map(patternOfWord);
  // A Vietnamese word is often two, so words that stand together count for more.
  if (pageLanguage() && words.length > 1) words.push(words.join(" "));
  const found = eachSectionOnce([
    ...placesThatTeach(query, terms, sections),
    ...placesThatTeach(telling.join(" "), terms, sections),
    ...bestSections(sections, words),
  ]);
  const items = found.slice(0, MOST_RESULTS).map((result) => resultItem(result, words));
  document.getElementById("results")?.replaceChildren(...items);
  document.getElementById("status")?.replaceChildren(words.length > 0 ? summary(found.length) : "");
}

/** @param {Result[]} results */
function eachSectionOnce(results) {
  /** @type {Map<Section, Result>} */
  const first = new Map();
  for (const result of results) {
    if (!first.has(result.section)) first.set(result.section, result);
  }
  return [...first.values()];
}

/** @param {number} count */
function summary(count) {
  if (count === 0) return message("Nothing was found. Check the spelling, or try another word.");
  if (count > MOST_RESULTS) {
    return message("These are the best {shown} of {count} places.", { shown: MOST_RESULTS, count });
  }
  return counted("{count} place was found.", "{count} places were found.", { count });
}

/**
 * The words to look for.
 * @param {string} query
 */
function wordsOf(query) {
  const typed = query
    .normalize("NFC")
    .split(/\s+/)
    .filter((word) => word !== "");
  // The question mark of "what is a slice?" is not looked for, but a lone `?` is.
  const words = typed.map((word) => word.replace(/([\p{L}\w])([?.,؟،]|\(\))$/u, "$1"));
  // Each language has its own words that tell a search nothing.
  const common = label("a, an, are, can, do, does, how, i, is, it, my, of, the, to, what, why");
  const commonWords = common.split(/[,،] /);
  const telling = words.filter((word) => !commonWords.includes(word.toLowerCase()));
  const wanted = new Set(telling.length > 0 ? telling : words);
  return [...wanted].slice(0, MOST_WORDS);
}

/**
 * Those that have any of the words, the best first.
 * @param {Section[]} sections
 * @param {string[]} words Each is ready to stand in a regular expression.
 * @returns {Result[]}
 */
function bestSections(sections, words) {
  const results = sections.map((section) => ({ section, score: 0 }));
  for (const word of words) {
    const scores = scoresFor(sections, word);
    for (const [index, result] of results.entries()) {
      result.score += (scores[index] ?? 0) * result.section.weight;
    }
  }
  const found = results.filter((result) => result.score > 0);
  return found.sort((one, other) => other.score - one.score);
}

/**
 * How well each section answers one word. A rare word counts for more than a common one.
 * @param {Section[]} sections
 * @param {string} word
 */
function scoresFor(sections, word) {
  const part = new RegExp(word, "i");
  const whole = wholeWord(word);
  // A row of the glossary or the reference starts with the name that it explains.
  const explained = new RegExp(`^(\\w+(\\.|::))?${word}( \\(|[(:])`, "i");
  const scores = sections.map(({ heading, lines }) => {
    const hits = [heading, ...lines].filter((line) => part.test(line));
    if (hits.length === 0) return 0;
    const wholeHits = hits.filter((line) => whole.test(line)).length;
    if (wholeHits === 0) return PART_SCORE;
    const isTopic = whole.test(heading) || hits.some((line) => explained.test(line));
    return WHOLE_WORD_SCORE + Math.log(wholeHits) + (isTopic ? TOPIC_SCORE : 0);
  });
  const sectionsWithWord = scores.filter((score) => score > 0).length;
  const rarity = Math.log(1 + sections.length / (1 + sectionsWithWord));
  return scores.map((score) => score * rarity);
}

/**
 * @param {Result} result
 * @param {string[]} words
 */
function resultItem({ section, line }, words) {
  const { address, page, heading, lines } = section;
  const link = element("a", heading === page ? page : `${page} › ${heading}`);
  link.href = address;
  const shown = line ?? bestLine(lines, words);
  const text = element("p", ...excerpt(shown, words));
  // A line of code runs from left to right in every book.
  if (!hasRightToLeftLetter(shown)) text.dir = "ltr";
  const item = element("li", link, text);
  // In a book that runs from right to left, some pages are English.
  if (pageLanguage()?.isRightToLeft && !hasRightToLeftLetter(page)) item.dir = "ltr";
  return item;
}

/**
 * The line that holds most of the query. A whole word counts twice, and one that is explained more.
 * @param {string[]} lines
 * @param {string[]} words
 */
function bestLine(lines, words) {
  const sources = words.flatMap((word) => [word, `\\b${word}\\b`, `^(\\w+\\W+)?${word}[(:]`]);
  const patterns = sources.map((source) => new RegExp(source, "i"));
  let best = { line: lines[0] ?? "", letters: 0 };
  for (const line of lines) {
    let letters = 0;
    for (const pattern of patterns) letters += pattern.exec(line)?.[0].length ?? 0;
    if (letters > best.letters) best = { line, letters };
  }
  return best.line;
}

/**
 * The part of a line around the first of the words, with each of them marked.
 * @param {string} line
 * @param {string[]} words
 */
function excerpt(line, words) {
  const longestFirst = [...words].sort((one, other) => other.length - one.length);
  const anyWord = new RegExp(`(${longestFirst.join("|")})`, "i");
  const start = line.lastIndexOf(" ", line.search(anyWord) - EXCERPT_LETTERS / 2) + 1;
  const end = start + EXCERPT_LETTERS;
  const text =
    (start > 0 ? "…" : "") +
    withDirectionMarks(line.slice(start, end)) +
    (end < line.length ? "…" : "");
  // Since the pattern has a group, every second piece is one of the words.
  return text.split(anyWord).map((piece, index) => (index % 2 ? element("mark", piece) : piece));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
