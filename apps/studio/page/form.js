// Forms for the fields that libgen describes.
import { html, inWords } from '../../../libgen/view/page/dom.js';
import { on } from './messages.js';

/** @typedef {string | number | boolean | null} FieldValue */
/**
 * @typedef {object} Control
 * @property {string} name
 * @property {FieldValue} value
 * @property {string} [help]
 * @property {FieldValue[]} [choices]
 * @property {number} [low]
 * @property {number} [high]
 * @property {boolean} [isWhole]
 * @property {boolean} [isGiven] By a flag of level-studio.
 */

/** @param {Control} control */
function inputFor({ name, choices, low = -Infinity, high = Infinity, isWhole }) {
  if (choices) return html('select', { name }, choices.map((choice) => html('option', { value: JSON.stringify(choice) }, [String(choice)])));
  // With no step of its own, any decimal is valid. The arrows then go by 1.
  return html('input', { name, type: 'number', min: low, max: high, step: isWhole ? 1 : 'any' });
}

/** @param {HTMLInputElement | HTMLSelectElement} input */
export function fieldValue(input) {
  if (input instanceof HTMLSelectElement) return JSON.parse(input.value);
  if (input.validity.badInput) throw new Error(`${input.name} must be a number`);
  return input.value === '' ? null : input.valueAsNumber;
}

export class Form {
  #element;
  /** @type {Control[]} */
  #controls = [];

  /**
   * @param {HTMLElement} element
   * @param {(name: string, value: FieldValue) => void} [set] If it throws, the field goes back to what it was.
   */
  constructor(element, set) {
    this.#element = element;
    if (!set) return;
    on(element, 'change', ({ target }) => {
      const input = /** @type {HTMLInputElement} */ (target);
      try {
        set(input.name, fieldValue(input));
      } finally {
        this.show(this.#controls);
      }
    });
  }

  get inputs() {
    return [.../** @type {NodeListOf<HTMLInputElement>} */ (this.#element.querySelectorAll('input, select'))];
  }

  /** @param {Control[]} controls Inputs that are there already stay, and so does the focus. */
  show(controls) {
    if (controls.map(({ name }) => name).join() !== this.#controls.map(({ name }) => name).join()) {
      this.#element.replaceChildren(...controls.map((each) => html('label', {}, [html('span', {}, [inWords(each.name)]), inputFor(each)])));
    }
    this.#controls = controls;
    this.inputs.forEach((input, place) => {
      const { value, choices, help = '', isGiven = false } = controls[place];
      input.value = choices ? JSON.stringify(value) : String(value ?? '');
      input.disabled = isGiven;
      input.title = isGiven ? 'A flag of level-studio has set it' : help;
    });
    this.#element.closest('details')?.toggleAttribute('hidden', controls.length === 0);
  }
}
