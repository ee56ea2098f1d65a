// Turns pictures and text into pixels for the game, which does all further drawing itself.

/** @import { Bytes, Contents } from "../types" */
/** @import { Files } from "./files.js" */

export class Rasterizer {
  #context = newContext();
  /** @type {Map<string, ImageBitmap>} */
  #pictures = new Map();
  /** @type {string[]} The paths of the fonts. Number N has the family name `fontN`. */
  #fonts = [];
  #text = { words: "", font: "", isBackward: false };
  #files;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  /** @param {Contents} contents */
  async add({ files, pictures }) {
    for (const [path, picture] of pictures) this.#pictures.set(path, picture);
    for (const [path, bytes] of files) {
      if (!/\.[ot]t[fc]$/i.test(path)) continue;
      const face = new FontFace(`font${this.#fonts.length}`, bytes);
      try {
        self.fonts.add(await face.load());
        this.#fonts.push(path);
      } catch {
        // The game reports a bad font, if it ever asks for it.
      }
    }
  }

  /** @param {Bytes} file */
  findPicture(file) {
    const number = this.#files.indexOf([...this.#pictures.keys()], file);
    const picture = [...this.#pictures.values()][number];
    return { number, size: [picture?.width ?? 0, picture?.height ?? 0] };
  }

  /**
   * @param {number} number
   * @param {number} top
   * @param {number} count
   */
  pictureRows(number, top, count) {
    const picture = [...this.#pictures.values()][number];
    return this.#pixelsOf(picture?.width ?? 0, count, () => {
      if (picture) this.#context.drawImage(picture, 0, -top);
    });
  }

  /** @param {Bytes} file A font is opened again for each size, and comparing it takes a while. */
  findFont(file) {
    const sameLength = this.#fonts.filter((path) => this.#files.read(path)?.length === file.length);
    const path = sameLength[sameLength.length > 1 ? this.#files.indexOf(sameLength, file) : 0];
    return this.#fonts.indexOf(path ?? "");
  }

  /**
   * @param {number} font
   * @param {number} size
   * @param {string} words
   * @param {boolean} isBackward
   */
  measureText(font, size, words, isBackward) {
    // The game's other fonts stand in before the browser's own, as they do in a window.
    const families = [font, ...this.#fonts.keys()].map((number) => `font${number}`);
    this.#text = { words, font: `${size}px ${families}, sans-serif`, isBackward };
    const box = this.#contextForText().measureText(words);
    const measures = [
      box.width,
      // An older browser lacks these two, so DejaVu's stand in.
      box.fontBoundingBoxAscent ?? 0.93 * size,
      box.fontBoundingBoxDescent ?? 0.24 * size,
      box.actualBoundingBoxAscent,
      box.actualBoundingBoxDescent,
    ];
    return measures.map(Math.ceil);
  }

  /**
   * Draws the text that was measured last.
   * @param {number} width
   * @param {number} height
   * @param {number} baseline
   */
  drawText(width, height, baseline) {
    const draw = () => this.#contextForText().fillText(this.#text.words, 0, baseline);
    return this.#pixelsOf(width, height, draw);
  }

  #contextForText() {
    this.#context.font = this.#text.font;
    this.#context.direction = this.#text.isBackward ? "rtl" : "ltr";
    this.#context.textAlign = "left";
    this.#context.fillStyle = "white";
    return this.#context;
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {() => void} draw
   */
  #pixelsOf(width, height, draw) {
    if (width === 0 || height === 0) return undefined;
    // Setting a canvas's size wipes it.
    this.#context.canvas.width = width;
    this.#context.canvas.height = height;
    draw();
    return this.#context.getImageData(0, 0, width, height).data;
  }
}

function newContext() {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw in a Worker.");
  return context;
}
