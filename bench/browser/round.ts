import { gzipSync } from 'node:zlib';
import type { Browser, Page, Response } from 'playwright';

/** In the order in which they are made, each with what shows that it is done. */
const CLICKS = {
  nextPage: 'otherRows',
  farPage: 'otherRows',
  sort: 'otherRows',
  selectAll: 'allTicked',
  edit: 'dialog',
} as const;

type Click = keyof typeof CLICKS;

export interface Contender {
  name: string;
  url: string;
  token: string;
  /** The CSS selector of what ends the load. @default a row of the table */
  shows?: string;
  /** Playwright's selectors. */
  clicks: Partial<Record<Click, string>>;
}

/** Times in ms, and the `weight` of script and style in gzipped kB. */
export type Round = Record<'weight' | 'elements' | 'load' | 'secondVisit', number> &
  Partial<Record<Click, number>>;

const CPU_SLOWDOWN = 4;
const ROW = 'tbody tr:nth-of-type(3) td';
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
const probe = ({ token, shows = ROW }: Contender) => `
  sessionStorage.setItem('biopark.token', ${JSON.stringify(token)});
  // Without the row's number, which may change before the rows do.
  const aRow = () =>
    [...document.querySelectorAll('${ROW}')].slice(2).map((cell) => cell.textContent).join();
  const painted = (what, met) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(location.pathname + ' never showed ' + what)), 30000);
    const look = () => {
      if (!met()) return requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    };
    requestAnimationFrame(look);
  });
  const results = {
    otherRows: (before) => ![before, ''].includes(aRow()),
    allTicked: () => !document.querySelector('tbody input[type=checkbox]:enabled:not(:checked)'),
    dialog: () => document.querySelector(':is(dialog, [role=dialog]) input'),
  };
  const load = painted('itself', () => document.querySelector(${JSON.stringify(shows)}));
  window.bench = {
    load,
    async click(target, result) {
      const before = aRow();
      const start = performance.now();
      target.click();
      return (await painted(result + ' after a click on ' + target.textContent, () => results[result](before))) - start;
    },
  };`;

interface Probed {
  bench: { click(target: unknown, result: string): Promise<number> };
}

/** An operator reads before the next click, and whatever the last one started comes to rest. */
const rest = (page: Page) => page.waitForTimeout(1200);

/** A cold visit in a new context, its clicks, and a second visit with what the browser has kept. */
export async function playRound(browser: Browser, contender: Contender): Promise<Round> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'zh-CN' });
  const devtools = await page.context().newCDPSession(page);
  const responses = new Map<string, Response>();
  page.on('response', (response) => responses.set(response.url(), response));
  await page.addInitScript(probe(contender));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await devtools.send('Network.enable');

  async function visit() {
    await devtools.send('Network.emulateNetworkConditions', line(9, 60));
    await page.goto(contender.url, { waitUntil: 'commit' });
    const time = await page.evaluate<number>('bench.load');
    await devtools.send('Network.emulateNetworkConditions', line(0, 0));
    return time;
  }

  const load = await visit();
  const fetched = await page.evaluate<string[]>(
    `performance.getEntriesByType('resource').filter((entry) => entry.startTime < ${load}).map((entry) => entry.name)`,
  );
  let bytes = 0;
  for (const url of fetched.filter((name) => /\.(js|css)$/.test(name)))
    bytes += gzipSync((await responses.get(url)?.body()) ?? '', { level: 9 }).length;
  await rest(page);
  const elements = await page.evaluate<number>(`document.querySelectorAll('body *').length`);

  const clicks: Partial<Round> = {};
  for (const [click, result] of Object.entries(CLICKS) as [Click, string][]) {
    const selector = contender.clicks[click];
    if (!selector) continue;
    const target = await page.locator(selector).first().elementHandle();
    await rest(page);
    clicks[click] = await target?.evaluate(
      (element, wanted) => (globalThis as unknown as Probed).bench.click(element, wanted),
      result,
    );
  }

  // A peer keeps the list's order in storage, as the admin does, and each visit is to the same rows.
  await page.evaluate('localStorage.clear(), sessionStorage.clear()');
  await page.goto(new URL('/bio-loans/health', contender.url).href);
  const secondVisit = await visit();
  await page.close();
  return { weight: bytes / 1000, elements, load, secondVisit, ...clicks };
}
