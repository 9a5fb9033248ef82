// Complaints, and questions in a dialog.
import { byId, html } from '../../../libgen/view/page/dom.js';

/** @param {unknown} error A search that was called off is no news. */
export function complain(error) {
  if (error instanceof Error && error.name === 'AbortError') return;
  const message = error instanceof Error ? error.message : String(error);
  byId('complaint').textContent = `✕ ${message}`;
}

for (const type of ['pointerdown', 'keydown']) {
  addEventListener(type, ({ target }) => target === byId('complaint') || byId('complaint').replaceChildren(), { capture: true });
}

/**
 * Runs an action on an event, and shows what goes wrong in it.
 * @template {keyof HTMLElementEventMap} Type
 * @param {Element | Window | string} target
 * @param {Type} type
 * @param {(event: HTMLElementEventMap[Type]) => unknown} action
 * @param {AbortSignal} [signal]
 */
export function on(target, type, action, signal) {
  const run = async (/** @type {any} */ event) => action(event);
  (typeof target === 'string' ? byId(target) : target).addEventListener(type, (event) => void run(event).catch(complain), { signal });
}

export const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));

/** @type {((answer: string) => void) | undefined} */
let settleQuestion;
// The event `close` comes a frame late, by when the next question may be open.
on(dialog, 'submit', (event) => {
  event.preventDefault();
  dialog.close();
  settleQuestion?.(event.submitter?.getAttribute('value') ?? '');
});
on(dialog, 'close', () => dialog.open || settleQuestion?.(''));

/**
 * @param {string} title
 * @param {(Node | string)[]} body
 * @param {string[]} answers The first is the one that Enter gives.
 * @returns {Promise<string>} Empty if it was closed with no answer.
 */
export function ask(title, body, answers) {
  byId('dialog-title').textContent = title;
  byId('dialog-body').replaceChildren(...body);
  const buttonFor = (/** @type {string} */ answer, /** @type {number} */ place) =>
    html('button', { value: answer, ...(place === 0 && { class: 'primary' }), ...(answer === 'Cancel' && { formnovalidate: '' }) }, [answer]);
  byId('dialog-buttons').replaceChildren(...answers.map(buttonFor));
  settleQuestion?.('');
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => (settleQuestion = resolve));
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/**
 * Leaves alone a text that is the same, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
