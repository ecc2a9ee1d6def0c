// Scaling a photo or drawing down to a tile. Redrawing also drops its metadata, such as GPS.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

const LARGEST_FILE = 50 * 2 ** 20;
const SIDE = 360;
// In characters of its data: URL, so that a picture on all 36 faces and tiles stays within a deck's limit.
const LONGEST = 64_000;

/** @param {File} file */
async function decode(file) {
  const image = h("img", { src: URL.createObjectURL(file) });
  await image.decode().catch(() => {});
  URL.revokeObjectURL(image.src);
  return image;
}

/** @param {File} file @returns {Promise<string>} A data: URL. A failure's message is ready to show. */
export async function scaledPicture(file) {
  if (file.size > LARGEST_FILE) {
    throw new Error(t("editor.picture.too-large", { limit: LARGEST_FILE / 2 ** 20 }));
  }
  const image = file.type.includes("svg") ? null : await decode(file);
  if (!image?.naturalWidth) throw new Error(t("editor.picture.unreadable"));
  const { naturalWidth, naturalHeight } = image;
  for (let side = SIDE; ; side *= 0.8) {
    const scale = Math.min(1, side / Math.max(naturalWidth, naturalHeight));
    const [width, height] = [naturalWidth, naturalHeight].map((size) => Math.ceil(size * scale));
    const canvas = h("canvas", { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    // Both keep a drawing's clear background. Safari cannot write WebP, and gives a PNG.
    const clear = canvas.toDataURL("image/webp", 0.85);
    if (clear.length <= LONGEST) return clear;
    pen.globalCompositeOperation = "destination-over";
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    const photo = canvas.toDataURL("image/jpeg", 0.8);
    if (photo.length <= LONGEST) return photo;
  }
}
