// Play, pause, steps and the scrubber, for either game.
import { byId, control, inline } from './dom.js';

/** @typedef {{ name: string, positions: number[] }} Marks Positions in rising order. */
/**
 * Something to play. Its positions run from 0 to `end`.
 * @typedef {object} Timeline
 * @property {Element[]} pictures
 * @property {import('./dom.js').Picture[]} key
 * @property {number} end
 * @property {(position: number) => number} pace Positions a second, from this one on.
 * @property {Marks} stops For the small steps.
 * @property {Marks} chapters For the large ones.
 * @property {{ label: string, position: number, reveal?: () => string }} [failure] `reveal` shows one that the play never
 *   reaches, and gives the caption.
 * @property {(position: number) => string} show Draws a position, and gives its caption.
 */

export class Player {
  /** @type {Timeline | undefined} */
  timeline;
  position = 0;
  /** The animation frame that is awaited, or 0 while paused. */
  request = 0;

  constructor() {
    byId('play').addEventListener('click', () => (this.request ? this.pause() : this.play()));
    byId('scrubber').addEventListener('input', () => this.seek(Number(control('scrubber').value)));
    addEventListener('resize', () => this.moveTo(this.position));
    byId('to-failure').addEventListener('click', () => this.goToFailure());
    for (const [way, direction] of Object.entries({ previous: -1, next: 1 })) {
      byId(`${way}-stop`).addEventListener('click', () => this.step(this.timeline?.stops, direction));
      byId(`${way}-chapter`).addEventListener('click', () => this.step(this.timeline?.chapters, direction));
    }
  }

  /** @param {Timeline | undefined} timeline */
  load(timeline) {
    this.timeline = timeline;
    byId('player').hidden = !timeline;
    byId('pictures').replaceChildren(...(timeline?.pictures ?? []));
    byId('key').replaceChildren(...(timeline?.key ?? []).map((entry) => inline(entry, { width: entry.width, height: entry.height })));
    if (!timeline) return this.pause();

    control('scrubber').max = String(timeline.end);
    for (const id of ['play', 'scrubber', 'speed']) control(id).disabled = timeline.end === 0;
    for (const [kind, { name }] of Object.entries({ stop: timeline.stops, chapter: timeline.chapters })) {
      for (const way of ['Previous', 'Next']) {
        const stepper = control(`${way.toLowerCase()}-${kind}`);
        stepper.title = stepper.ariaLabel = `${way} ${name}`;
        stepper.disabled = timeline.end === 0;
      }
    }
    byId('to-failure').hidden = !timeline.failure;
    byId('to-failure').textContent = `✕ Go to ${timeline.failure?.label}`;
    this.seek(0);
  }

  goToFailure() {
    const { position = 0, reveal } = this.timeline?.failure ?? {};
    this.seek(position);
    if (reveal) byId('caption').textContent = reveal();
  }

  /** @param {number} position */
  seek(position) {
    this.pause();
    this.moveTo(position);
  }

  /**
   * @param {Marks | undefined} marks
   * @param {number} direction
   */
  step(marks, direction) {
    const now = Math.floor(this.position);
    const positions = marks?.positions ?? [];
    this.seek(direction > 0 ? (positions.find((at) => at > now) ?? Infinity) : (positions.findLast((at) => at < now) ?? 0));
  }

  play() {
    const { timeline } = this;
    if (!timeline) return;
    if (this.position >= timeline.end) this.moveTo(0);
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      // A tab that was hidden goes on from where it was.
      const seconds = Math.min((now - last) / 1000, 0.1) * Number(control('speed').value);
      last = now;
      this.moveTo(this.position + seconds * timeline.pace(this.position));
      if (this.position < timeline.end) this.request = requestAnimationFrame(advance);
      else this.pause();
    };
    this.request = requestAnimationFrame(advance);
    byId('play').textContent = 'Pause';
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    byId('play').textContent = 'Play';
  }

  /** @param {number} position */
  moveTo(position) {
    if (!this.timeline) return;
    this.position = Math.min(position, this.timeline.end);
    const caption = this.timeline.show(this.position);
    control('scrubber').value = String(Math.floor(this.position));
    control('scrubber').ariaValueText = byId('caption').textContent = caption;
  }
}
