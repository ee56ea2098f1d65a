// Makes a game's files ready. The game cannot wait for a picture, so each is decoded now.

/** @import { Bytes, Contents, Game } from "../types" */

/** @param {string} text As `base85` in tools/course/web/pack.rs writes it. */
function fromBase85(text) {
  // A short last group is filled up with the highest digit, and its extra bytes are dropped.
  const digits = `${text}||||`.replaceAll("}", "<").replaceAll("~", "\\");
  const bytes = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let group = 0; 5 * group < text.length; group++) {
    let number = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++)
      number = 85 * number + digits.charCodeAt(at) - 40;
    bytes.setUint32(4 * group, number);
  }
  return bytes.buffer.slice(0, Math.floor((4 * text.length) / 5));
}

/** @param {string} text */
export async function inflate(text) {
  const stream = new Blob([fromBase85(text)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Bytes} bytes */
async function decodePicture(bytes) {
  const start = new TextDecoder().decode(bytes.subarray(0, 4096));
  if (!/^\s*<.*svg/s.test(start)) {
    // SDL ignores colour profiles too.
    return createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
  }
  // A browser insists on the name space, and SDL does not.
  const text = new TextDecoder().decode(bytes);
  const drawing = text.replace(/<svg(?![^>]*xmlns=)/, '<svg xmlns="http://www.w3.org/2000/svg"');
  // As an image, an SVG runs no script and fetches nothing.
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(...svgSize(start, image));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}

/**
 * The library sizes a drawing by its view box if it names no size. A browser does not.
 * @param {string} start
 * @param {HTMLImageElement} image
 * @returns {[number, number]}
 */
function svgSize(start, image) {
  const tag = /<svg[^>]*/.exec(start)?.[0] ?? "";
  const box = /viewBox=["']([^"']*)/
    .exec(tag)?.[1]
    ?.trim()
    .split(/[\s,]+/);
  const hasSize = /\swidth=["'][^%"']+["']/.test(tag);
  const [width = 0, height = 0] =
    box && !hasSize ? box.slice(2).map(Number) : [image.width || 300, image.height || 150];
  const scale = Math.min(1, 4096 / Math.max(width, height));
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/**
 * @param {Game["files"]} packed
 * @returns {Promise<Contents>}
 */
export async function unpack(packed) {
  /** @type {Contents} */
  const contents = { files: new Map(), pictures: new Map() };
  const work = Object.entries(packed).map(async ([path, file]) => {
    const bytes = typeof file === "string" ? await inflate(file) : file;
    // A picture may have any name, but these are surely none. The game reports a bad one.
    const isOther = /\.(wasm|ttf|otf|txt|csv|wav|ogg|mp3)$/i.test(path);
    return { path, bytes, picture: isOther ? null : await decodePicture(bytes).catch(() => null) };
  });
  for (const { path, bytes, picture } of await Promise.all(work)) {
    contents.files.set(path, bytes);
    if (picture) contents.pictures.set(path, picture);
  }
  return contents;
}

/**
 * @param {Contents[]} all Later files take the place of earlier ones.
 * @returns {Contents}
 */
export function merge(...all) {
  return {
    files: new Map(all.flatMap(({ files }) => [...files])),
    pictures: new Map(all.flatMap(({ pictures }) => [...pictures])),
  };
}

/**
 * @param {Record<string, string | undefined>} texts
 * @returns {Contents}
 */
export function textFiles(texts) {
  const given = Object.entries(texts).filter(([, text]) => text !== undefined);
  const files = new Map(given.map(([path, text]) => [path, new TextEncoder().encode(text)]));
  return { files, pictures: new Map() };
}
