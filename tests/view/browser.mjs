// Headless Chromium for the tests of level-view. It is the one on the PATH, or the one that $CHROMIUM names.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
after(() => browser.close());

/** Opens a file. The test fails if the page logs anything, throws, shows a dialog or asks for another file. */
export async function open(t, path, hash = '') {
  const context = await browser.newContext({ viewport: { width: 1366, height: 850 }, offline: true, reducedMotion: 'reduce' });
  const page = await context.newPage();
  const address = pathToFileURL(path).href;
  const complaints = [];
  page.setDefaultTimeout(120_000);
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.stack));
  page.on('dialog', (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => request.url().startsWith(address) || request.url().startsWith('data:') || complaints.push(request.url()));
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
