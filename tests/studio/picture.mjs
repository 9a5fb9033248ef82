// node picture.mjs STUDIO PNG
// The README's picture, from a studio that has the built-in stages.
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, chromiumPath } from '../view/browser-setup.mjs';

const [studio, path] = process.argv.slice(2);
await using browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
const page = await browser.newPage({ viewport: { width: 1280, height: 780 }, colorScheme: 'dark' });
await page.goto(pathToFileURL(studio).href);
await page.getByText('Crown Jewels').click();
await page.getByRole('button', { name: 'Raise par' }).click();
await page.getByText('Each is proved').waitFor();
await page.getByText('14 pass').waitFor();
await page.screenshot({ path });
