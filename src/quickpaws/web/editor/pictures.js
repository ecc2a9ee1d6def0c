// Scales a photo or drawing down to tile size. Redrawing it also removes metadata, such as GPS.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

const LARGEST_FILE = 50 * 2 ** 20;
const SIDE = 360;
// The maximum length of a picture's data: URL. A deck with a picture on all 36 faces and tiles then
// stays within the deck size limit.
const MAX_URL_LENGTH = 64_000;

/** @param {File} file */
async function decode(file) {
  const image = h("img", { src: URL.createObjectURL(file) });
  await image.decode().catch(() => {});
  URL.revokeObjectURL(image.src);
  return image;
}

/**
 * @param {File} file
 * @returns {Promise<string>} The scaled picture as a data: URL. Rejects with an error whose message
 *   is translated for the user.
 */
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
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    // Try WebP first, which keeps transparency. Safari cannot encode WebP and returns a PNG, which
    // keeps transparency too.
    const clear = canvas.toDataURL("image/webp", 0.85);
    if (clear.length <= MAX_URL_LENGTH) return clear;
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    const photo = canvas.toDataURL("image/jpeg", 0.8);
    if (photo.length <= MAX_URL_LENGTH) return photo;
  }
}
