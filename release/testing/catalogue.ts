import { join } from 'node:path';
import { visitor } from '../../scenarios/testing/browser.ts';
import { root } from '../../scripts/run.js';
import { serveFolder } from './outside.ts';

export const BUILT = join(root, 'storybook-static');

/** The static catalogue under a sub-path, whose `noise` lists errors and requests for anything else. */
export async function openOffline(options) {
  const url = `${await serveFolder(BUILT, '/storybook/')}/storybook/`;
  const person = await visitor(url, options);
  // The whole catalogue is a long first load on a busy machine.
  person.page.setDefaultTimeout(60_000);
  const noise = [];
  // Watched and not intercepted: held up, the modules of a docs page's frames exceed the browser's limit.
  person.page.context().on('request', (request) => {
    const href = request.url();
    if (/^https?:/.test(href) && !href.startsWith(url)) noise.push(`request for ${href}`);
  });
  person.page.on('console', (line) => line.type() === 'error' && noise.push(line.text()));
  return { ...person, url, noise };
}

export const emit = (page, event, payload) =>
  page.evaluate(
    ([name, value]) => window.__STORYBOOK_ADDONS_CHANNEL__.emit(name, value),
    [event, payload],
  );
