// Finds the lines of an earlier text in a later one. In doubt, a line is taken to be gone.

/**
 * For each line that is unchanged but for its indent, and has not been moved, its new number by its old one.
 *
 * A line is known by being the only one of its kind in both texts, or by standing next to a line
 * that is known. This is Heckel's way to compare two files.
 * @param {string[]} oldLines
 * @param {string[]} newLines
 */
export function sameLines(oldLines, newLines) {
  const before = ["", ...oldLines.map((line) => line.trim())];
  const after = ["", ...newLines.map((line) => line.trim())];
  /** @type {Map<number, number>} */
  const numbers = new Map();
  /** @type {Set<number>} */
  const taken = new Set();

  /** @type {(oldNumber: number, newNumber: number, step: 1 | -1) => void} */
  const matchFrom = (oldNumber, newNumber, step) => {
    for (let old = oldNumber, now = newNumber; old > 0 && now > 0; old += step, now += step) {
      const isSame = old < before.length && before[old] === after[now];
      if (!isSame || numbers.has(old) || taken.has(now)) return;
      numbers.set(old, now);
      taken.add(now);
    }
  };

  const onlyAfter = linesThatComeOnce(after);
  const known = [];
  for (const [text, oldNumber] of linesThatComeOnce(before)) {
    const newNumber = onlyAfter.get(text);
    if (newNumber) known.push({ oldNumber, newNumber });
  }
  matchFrom(1, 1, 1);
  for (const { oldNumber, newNumber } of known) matchFrom(oldNumber, newNumber, 1);
  matchFrom(oldLines.length, newLines.length, -1);
  for (const { oldNumber, newNumber } of known) matchFrom(oldNumber - 1, newNumber - 1, -1);

  /** @type {(oldNumber: number, newNumber: number) => boolean} Such as a `}`, which is not known. */
  const isSameUnknown = (old, now) =>
    !!before[old] && before[old] === after[now] && !numbers.has(old) && !taken.has(now);
  const stayed = pairsInOrder([...numbers].sort(([one], [other]) => one - other));
  return new Map(
    stayed.filter(
      ([old, now]) => !isSameUnknown(old - 1, now + 1) && !isSameUnknown(old + 1, now - 1),
    ),
  );
}

/**
 * Those that are in every longest row whose new numbers rise. So of two lines that have changed
 * places, neither is kept.
 * @param {[number, number][]} pairs An old and a new number, sorted by the old one.
 */
function pairsInOrder(pairs) {
  const upTo = longestRises(pairs.map(([, now]) => now));
  const from = longestRises(pairs.map(([, now]) => -now).reverse()).reverse();
  const longest = upTo.reduce((most, length) => Math.max(most, length), 0);
  /** @type {[number, number][][]} The pairs that can stand at each place of a longest row. */
  const places = Array.from({ length: longest }, () => []);
  for (const [index, pair] of pairs.entries()) {
    const place = (upTo[index] ?? 0) - 1;
    if (place + (from[index] ?? 0) === longest) places[place]?.push(pair);
  }
  return places.filter((choices) => choices.length === 1).flat();
}

/** @param {number[]} numbers Gives for each the length of the longest rising row that ends in it. */
function longestRises(numbers) {
  /** @type {number[]} */
  const lowestEnds = [];
  return numbers.map((number) => {
    const place = lowestEnds.findLastIndex((end) => end < number) + 1;
    lowestEnds[place] = number;
    return place + 1;
  });
}

/** @param {string[]} lines Gives the index of each, by its text. */
function linesThatComeOnce(lines) {
  /** @type {Map<string, number>} */
  const indexes = new Map();
  const repeated = new Set([""]);
  for (const [index, text] of lines.entries()) {
    if (indexes.has(text)) repeated.add(text);
    indexes.set(text, index);
  }
  for (const text of repeated) indexes.delete(text);
  return indexes;
}
