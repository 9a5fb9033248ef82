// Making and finding elements. Text only ever goes in as text nodes, and markup only comes from libgen's pictures.

/** @typedef {{ width: number, height: number, markup: string }} Picture */

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id An input, select or button, for what they share. */
export function control(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string)[]} children
 */
function furnish(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  for (const child of children) made.append(child);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} [attributes]
 * @param {(Node | string)[]} [children]
 */
export function html(tag, attributes = {}, children = []) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} [attributes]
 * @param {Node[]} [children]
 */
export function svg(tag, attributes = {}, children = []) {
  return furnish(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

/**
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string)[]} children
 * @param {(event: MouseEvent) => void} action
 */
export function button(attributes, children, action) {
  const made = html('button', { type: 'button', ...attributes }, children);
  made.addEventListener('click', action);
  return made;
}

/**
 * @param {Picture} picture
 * @param {Record<string, string | number>} [attributes]
 */
export function inline(picture, attributes = {}) {
  const made = svg('svg', { viewBox: `0 0 ${picture.width} ${picture.height}`, ...attributes });
  made.innerHTML = picture.markup;
  return made;
}

/**
 * The top of a picture as an image, which a browser paints once and whose ids are its own.
 * @param {Picture} picture
 * @param {number} height
 */
export function imageAddress(picture, height) {
  const start = `<svg xmlns="${SVG_NAMESPACE}" viewBox="0 0 ${picture.width} ${height}" font-family="system-ui,sans-serif">`;
  return `data:image/svg+xml,${encodeURIComponent(`${start}${byId('art').innerHTML}${picture.markup}</svg>`)}`;
}

/** @param {string} key Such as "winRate". */
export function inWords(key) {
  return key.replace(/(?<=[a-z])[A-Z](?![A-Z])/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** @param {string} verdict */
export function verdictSign(verdict) {
  return { pass: '✓', unchecked: '·', undecided: '?' }[verdict] ?? '✕';
}
