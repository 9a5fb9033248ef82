// A page in Chromium and Firefox, at desktop and phone sizes, light and dark.
// Puppeteer drives them, since Playwright needs a Firefox of its own making.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { sandbox, until } from '../programs/harness.mjs';
import { CHROMIUM_FLAGS, chromiumPath, firefoxPath, isPartOf, PATIENCE, SIZES } from './browser-setup.mjs';

const LAUNCHERS = {
  chromium(scheme) {
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const args = [...CHROMIUM_FLAGS, ...asRoot, `--blink-settings=preferredColorScheme=${scheme === 'dark' ? 0 : 1}`];
    return puppeteer.launch({ executablePath: chromiumPath(), args, timeout: PATIENCE });
  },
  firefox(scheme) {
    const extraPrefsFirefox = { 'layout.css.prefers-color-scheme.content-override': scheme === 'dark' ? 0 : 1 };
    return puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath(), extraPrefsFirefox, timeout: PATIENCE });
  },
};

/** What a user does. With $DROPFORGE_SCREENSHOTS, `look` leaves a picture in that folder. */
function userOf(page, downloads, label) {
  return {
    page,
    press: (name) => page.locator(`::-p-xpath(//button[not(ancestor::*[@hidden])][.="${name}" or @aria-label="${name}"])`).click(),
    sees: (selector, text) => page.waitForFunction((where, what) => document.querySelector(where)?.textContent.includes(what), {}, selector, text),
    texts: (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent)),
    async look(view) {
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${view} is wider than the window`);
      const folder = process.env.DROPFORGE_SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${view}-${label}.png`, fullPage: true });
    },
    async download(name) {
      await until(() => downloads.list().join() === name && fs.statSync(downloads.path(name)).size > 0);
      return downloads.path(name);
    },
  };
}

/** Runs `visit(user)` as a subtest for each. It fails if the page logs anything, throws or asks for another file. */
export async function inEveryBrowser(test, path, visit) {
  const address = pathToFileURL(path).href;
  async function visitIn(browser, t, scheme, size) {
    const downloads = sandbox(t);
    const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'allow', downloadPath: downloads.dir } });
    t.after(() => context.close());
    const page = await context.newPage();
    const complaints = [];
    page.setDefaultTimeout(PATIENCE);
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('request', (request) => isPartOf(address, request.url()) || complaints.push(request.url()));
    await page.setViewport(SIZES[size]);
    await page.goto(address);
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(Number(/\d+/.exec(background)) < 128, scheme === 'dark');
    await visit(userOf(page, downloads, t.name.replaceAll(', ', '-')));
    assert.deepEqual(complaints, []);
  }

  for (const [name, launch] of Object.entries(LAUNCHERS)) {
    for (const scheme of ['light', 'dark']) {
      await using browser = await launch(scheme);
      for (const size of Object.keys(SIZES)) await test.test(`${name}, ${size}, ${scheme}`, (t) => visitIn(browser, t, scheme, size));
    }
  }
}
