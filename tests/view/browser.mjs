// Headless Chromium for the tests of the pages.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, chromiumPath, isPartOf, PATIENCE, SIZES } from './browser-setup.mjs';

export const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
after(() => browser.close());

/** Opens a file. The test fails if the page logs anything, throws, shows a dialog or asks for another file. */
export async function open(t, path, hash = '', options = {}) {
  const context = await browser.newContext({ viewport: SIZES.desktop, offline: true, reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  const address = pathToFileURL(path).href;
  const complaints = [];
  page.setDefaultTimeout(PATIENCE);
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.stack));
  page.on('dialog', (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => isPartOf(address, request.url()) || complaints.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(address + hash);
  return page;
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const listedNames = (page) => page.locator('tbody button').allTextContents();
export const caption = (page) => page.textContent('#caption');
