// Short forms for the SVG elements that the drawings of everyday things are made of.

/** Returns a shape with no outline. @param {string} path @param {string} fill */
export const flat = (path, fill) => `<path d="${path}" fill="${fill}" stroke="none"/>`;

/** @param {string} path @param {string} stroke */
export const line = (path, stroke, width = 2.5) =>
  `<path d="${path}" stroke="${stroke}" stroke-width="${width}"/>`;

/** Returns a shape with a thin outline. @param {string} path @param {string} fill */
export const detail = (path, fill) => `<path d="${path}" fill="${fill}" stroke-width="2.5"/>`;

/** Returns the path of a circle or ellipse. @param {number} x @param {number} y @param {number} rx */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
