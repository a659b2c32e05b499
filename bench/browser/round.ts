import { gzipSync } from 'node:zlib';
import type { Browser, Page, Response } from 'playwright';

export interface Contender {
  name: string;
  path: string;
  /** CSS selectors. */
  nextPage: string;
  selectAll: string;
}

export interface Round {
  /** Gzipped kB of script and style. */
  weight: number;
  load: number;
  nextPage: number;
  selectAll: number;
}

const CPU_SLOWDOWN = 4;
const ROWS = 50;
const line = (megabits: number, latency: number) => ({
  offline: false,
  latency,
  downloadThroughput: megabits * 125_000,
  uploadThroughput: megabits * 125_000,
});

/**
 * Runs in the page before its own scripts, so it is text. `painted` gives the time at which the
 * first frame that meets a condition has been drawn.
 */
const probe = (token: string) => `
  sessionStorage.setItem('biopark.token', ${JSON.stringify(token)});
  const boxes = (state = '') => document.querySelectorAll('tbody input[type=checkbox]' + state);
  // Without the row's number, which may change before the rows do.
  const firstRow = () =>
    [...(boxes()[0]?.closest('tr').cells ?? [])].slice(2).map((cell) => cell.textContent).join();
  const painted = (met) => new Promise((resolve) => {
    const look = () => {
      if (!met()) return requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    };
    requestAnimationFrame(look);
  });
  const timeClick = async (selector, met) => {
    const start = performance.now();
    document.querySelector(selector).click();
    return (await painted(met)) - start;
  };
  window.bench = {
    load: painted(() => boxes().length > 0),
    nextPage(selector) {
      const before = firstRow();
      return timeClick(selector, () => boxes().length === ${ROWS} && firstRow() !== before);
    },
    selectAll: (selector) => timeClick(selector, () => boxes(':checked').length === ${ROWS}),
  };`;

/** An operator reads before the next click, and whatever the last one started comes to rest. */
const rest = (page: Page) => page.waitForTimeout(1000);

/** One cold visit: a new context has no cache. */
export async function playRound(
  browser: Browser,
  origin: string,
  token: string,
  { path, nextPage, selectAll }: Contender,
): Promise<Round> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'zh-CN' });
  const devtools = await page.context().newCDPSession(page);
  const responses = new Map<string, Response>();
  page.on('response', (response) => responses.set(response.url(), response));
  await page.addInitScript(probe(token));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', line(9, 60));

  await page.goto(origin + path, { waitUntil: 'commit' });
  const load = await page.evaluate<number>('bench.load');
  const fetched = await page.evaluate<string[]>(
    `performance.getEntriesByType('resource').filter((entry) => entry.startTime < ${load}).map((entry) => entry.name)`,
  );
  let bytes = 0;
  for (const url of fetched.filter((name) => /\.(js|css)$/.test(name)))
    bytes += gzipSync((await responses.get(url)?.body()) ?? '', { level: 9 }).length;

  await devtools.send('Network.emulateNetworkConditions', line(0, 0));
  async function time(action: string, selector: string) {
    await rest(page);
    return page.evaluate<number>(`bench.${action}(${JSON.stringify(selector)})`);
  }
  const round = {
    weight: bytes / 1000,
    load,
    nextPage: await time('nextPage', nextPage),
    selectAll: await time('selectAll', selectAll),
  };
  await page.close();
  return round;
}
