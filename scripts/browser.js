import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

const COMMANDS = [
  // The same engine without a window's own pages, which every test would have to load.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** @param {string[]} commands */
const onPath = (commands) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => commands.map((command) => join(directory, command)));

/** The path of Chrome, Edge or Chromium, if there is one. */
export async function findBrowser() {
  const found = [process.env.CHROME_PATH ?? '', ...onPath(COMMANDS), ...USUAL_PLACES].find(
    existsSync,
  );
  return found ?? [(await import('playwright')).chromium.executablePath()].find(existsSync);
}

export function installBrowser() {
  if (process.getuid?.() === 0 && onPath(['apt-get']).some(existsSync)) {
    console.log("No browser found. Installing Debian's Chromium…");
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'chromium-headless-shell', 'fonts-noto-cjk'], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  } else {
    console.log("No browser found. Installing Playwright's Chromium…");
    run('npx', ['playwright', 'install', 'chromium']);
  }
}

/** What Playwright needs to start the browser that was found. */
export const launchOptions = async () => ({
  executablePath: await findBrowser(),
  args: ['--disable-quic'],
});
