// The browsers of the tests: those on the PATH, or the ones that $CHROMIUM and $FIREFOX name.
import { execFileSync } from 'node:child_process';

const onPath = (...names) => execFileSync('sh', ['-c', names.map((name) => `command -v ${name}`).join(' || ')], { encoding: 'utf8' }).trim();

export const chromiumPath = () => process.env.CHROMIUM ?? onPath('chromium');
export const firefoxPath = () => process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');
export const CHROMIUM_FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
export const SIZES = { desktop: { width: 1366, height: 850 }, phone: { width: 390, height: 844 } };
/** In milliseconds, for each wait. */
export const PATIENCE = Number(process.env.DROPFORGE_PATIENCE ?? 120_000);

/** Whether a request stays within the page at that address. */
export const isPartOf = (address, request) => [address, 'data:', 'blob:'].some((start) => request.startsWith(start));
