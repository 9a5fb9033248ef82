// Using the studio in Chromium as a designer does.
import fs from 'node:fs';
import { open, press } from '../view/browser.mjs';
import { cellPoint } from './studio.mjs';

export async function openStudio(t, path, options) {
  const page = await open(t, path, '', options);
  await page.locator('main').waitFor();
  return page;
}

/** Waits until an element's text matches. */
export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

export const clickCell = async (page, selector, col, row, options) => page.mouse.click(...(await cellPoint(page, selector, col, row)), options);

/** `cells` are [column, row]. */
export async function paint(page, brush, ...cells) {
  await press(page, brush);
  for (const [col, row] of cells) await clickCell(page, '#sheet', col, row);
}

export const choose = (page, name) => page.locator('#levels').getByText(name, { exact: true }).click();
export const levelNames = (page) => page.locator('#levels bdi').allTextContents();

/** Opens the part of the side panel that has the field, if it is shut. */
export async function setField(page, name, value) {
  const field = page.locator(`[name=${name}]`);
  const shut = page.locator('details:not([open])', { has: field });
  if (await shut.count()) await shut.locator('summary').click();
  if (await field.evaluate((input) => input.tagName === 'SELECT')) return field.selectOption({ label: String(value) });
  await field.fill(String(value));
  return field.blur();
}

/** Presses Save and then any answers, and gives the text of the file. */
export async function saved(page, ...answers) {
  const download = page.waitForEvent('download');
  for (const name of ['Save', ...answers]) await press(page, name);
  return fs.readFileSync(await (await download).path(), 'utf8');
}

export function drop(page, name, content) {
  return page.evaluate(([fileName, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, [...Buffer.from(content)]]);
}
