import { join } from 'node:path';
import { visitor } from '../../scenarios/testing/browser.ts';
import { root } from '../../scripts/run.js';
import { serveFolder } from './outside.ts';

export const BUILT = join(root, 'storybook-static');

/** The static catalogue under a sub-path, in a browser that can reach nothing else. */
export async function openOffline(options) {
  const url = `${await serveFolder(BUILT, '/storybook/')}/storybook/`;
  const person = await visitor(url, options);
  // The whole catalogue is a long first load on a busy machine.
  person.page.setDefaultTimeout(60_000);
  const noise = [];
  await person.page.context().route(
    ({ href, protocol }) => /^https?:/.test(protocol) && !href.startsWith(url),
    (route) => noise.push(`request for ${route.request().url()}`) && route.abort(),
  );
  person.page.on('console', (line) => line.type() === 'error' && noise.push(line.text()));
  return { ...person, url, noise };
}

export const emit = (page, event, payload) =>
  page.evaluate(
    ([name, value]) => window.__STORYBOOK_ADDONS_CHANNEL__.emit(name, value),
    [event, payload],
  );
