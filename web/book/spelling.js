// Lets a search find a word however it is typed: with or without the marks of Vietnamese or Arabic.

/** Letters that people type for each other, though Unicode does not take them apart. */
const ALIKE = new Map([
  ["đ", "d"],
  ["ة", "ه"],
  ["ى", "ي"],
]);
/** The Latin letters that may have marks, and the Arabic ones. */
const RANGES_WITH_MARKS = [
  { first: 0xc0, last: 0x1b0 },
  { first: 0x1e00, last: 0x1eff },
  { first: 0x621, last: 0x64a },
];
/** Arabic's short vowels, and the stroke that stretches a word. */
const ARABIC_MARKS = "[\\u064b-\\u0652\\u0640]*";

/** The commonest ones, at the end of a word that has at least two syllables without them. */
const KOREAN_PARTICLE = /(?<=\p{Script=Hangul}{2}|\w)(?:이란|에서|[은는을를이가란])$/u;

/** @type {Map<string, string>} By a plain letter: itself, and all its forms with marks. */
const formsOfLetters = new Map();
for (const { first, last } of RANGES_WITH_MARKS) {
  for (let code = first; code <= last; code++) {
    const letter = String.fromCodePoint(code);
    const plain = withoutMarks(letter);
    formsOfLetters.set(plain, (formsOfLetters.get(plain) ?? plain) + letter);
  }
}

/**
 * In small letters, too.
 * @param {string} text
 */
function withoutMarks(text) {
  const apart = text.toLowerCase().normalize("NFD");
  // Korean syllables have come apart as well, and are put together again.
  const plain = apart.replace(/\p{M}|\u0640|\p{Cf}/gu, "").normalize("NFC");
  return plain.replace(/[đةى]/g, (letter) => ALIKE.get(letter) ?? letter);
}

/**
 * With no marks, and without Arabic's "the" or a Korean particle, which are joined to the word.
 * @param {string} word
 */
export function bareWord(word) {
  return withoutMarks(word)
    .replace(/^ال(?=...)/, "")
    .replace(KOREAN_PARTICLE, "");
}

/** @param {string} code */
export function escapeForPattern(code) {
  return code.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/**
 * A part of a regular expression that fits the word with any marks.
 * @param {string} word
 */
export function patternOfWord(word) {
  const letters = [...bareWord(word)].map((letter) => {
    const forms = formsOfLetters.get(letter);
    if (!forms) return escapeForPattern(letter);
    return /\p{Script=Arabic}/u.test(letter) ? `[${forms}]${ARABIC_MARKS}` : `[${forms}]`;
  });
  // People differ in where they part Korean words.
  const gap = /\p{Script=Hangul}/u.test(word) ? " ?" : "";
  return letters.join(gap) || escapeForPattern(word);
}

/**
 * Fits only the whole word, with what its language joins to it: an English "s", a Korean particle, or
 * Arabic's "the", "and", "with" and "for".
 * @param {string} pattern From `patternOfWord`.
 */
export function wholeWord(pattern) {
  const before = "(?:^|\\P{L})(?:[وفبلك]?ال|لل|[وبل])?";
  return new RegExp(`${before}${pattern}s?(?:\\P{L}|\\p{Script=Hangul}|$)`, "iu");
}
