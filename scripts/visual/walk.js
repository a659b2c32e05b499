// Opens the stories of a static catalogue one after another, in one page.

/**
 * @typedef {{ id: string, title: string, name: string }} Story
 * @typedef {Story & { problems: string[] }} Visit
 * @typedef {{ on(event: string, listener: (payload: never) => void): void, emit(event: string, payload: object): void }} Channel
 * @typedef {{ storyGlobals?: { viewport?: { value?: string } }, parameters: { viewport?: { options?: Record<string, { styles: { width: string, height: string } }> } } }} Prepared
 * @typedef {{ channel: Channel, ready(): Promise<void>, loadStory(which: { storyId: string }): Promise<Prepared> }} Preview
 * @typedef {{ __STORYBOOK_PREVIEW__: Preview, problems: string[], finished?(): void }} Host
 * @typedef {{ type: string, result: { violations?: { id: string, nodes: { html: string }[] }[] } }} Report
 */

const DESKTOP = { width: 1440, height: 900 };
const STORY_TIMEOUT_MS = 90_000;

/** In the page: collects what goes wrong in a story, and says when it has played. */
async function listen() {
  const host = /** @type {Host} */ (/** @type {unknown} */ (window));
  const { channel } = host.__STORYBOOK_PREVIEW__;
  await host.__STORYBOOK_PREVIEW__.ready();
  host.problems = [];
  for (const event of ['storyThrewException', 'playFunctionThrewException'])
    channel.on(event, (/** @type {Error} */ { message }) => host.problems.push(message));
  channel.on(
    'storyFinished',
    (/** @type {{ status: string, reporters: Report[] }} */ { status, reporters }) => {
      const axe = reporters.find(({ type }) => type === 'a11y');
      for (const { id, nodes } of axe?.result.violations ?? [])
        host.problems.push(`axe ${id}: ${nodes[0]?.html}`);
      if (host.problems.length === 0 && (status !== 'success' || !axe))
        host.problems.push(axe ? 'The story failed.' : 'axe did not run.');
      host.finished?.();
    },
  );
}

/** In the page. @param {string} storyId */
async function viewportOf(storyId) {
  const host = /** @type {Host} */ (/** @type {unknown} */ (window));
  const { storyGlobals, parameters } = await host.__STORYBOOK_PREVIEW__.loadStory({ storyId });
  const size = parameters.viewport?.options?.[storyGlobals?.viewport?.value ?? '']?.styles;
  return size && { width: parseInt(size.width), height: parseInt(size.height) };
}

/** In the page. @param {{ storyId: string, timeout: number }} which */
async function play({ storyId, timeout }) {
  const host = /** @type {Host} */ (/** @type {unknown} */ (window));
  host.problems = [];
  await new Promise((resolve) => {
    const timer = setTimeout(() => resolve(host.problems.push('It never finished.')), timeout);
    host.finished = () => resolve(clearTimeout(timer));
    host.__STORYBOOK_PREVIEW__.channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
  return host.problems;
}

/**
 * Yields each story once it has played and axe has seen it, while it is still on the page.
 * @param {import('playwright').Page} page
 * @param {string} url The catalogue's address, with a final slash.
 * @param {{ theme?: string, only?: string }} options `only` is a part of the stories' titles.
 * @returns {AsyncGenerator<Visit>}
 */
export async function* walk(page, url, { theme = 'light', only = '' } = {}) {
  /** @type {{ entries: Record<string, Story & { type: string }> }} */
  const { entries } = await (await page.request.get(`${url}index.json`)).json();
  await page.goto(`${url}iframe.html?globals=theme:${theme}`);
  await page.waitForFunction(() => '__STORYBOOK_PREVIEW__' in window);
  await page.evaluate(listen);
  await page.evaluate(
    (globals) => {
      const host = /** @type {Host} */ (/** @type {unknown} */ (window));
      host.__STORYBOOK_PREVIEW__.channel.emit('updateGlobals', { globals });
    },
    { theme },
  );

  for (const { id, title, name, type } of Object.values(entries)) {
    if (type !== 'story' || !title.includes(only)) continue;
    await page.setViewportSize((await page.evaluate(viewportOf, id)) ?? DESKTOP);
    const problems = await page.evaluate(play, { storyId: id, timeout: STORY_TIMEOUT_MS });
    yield { id, title, name, problems };
  }
}
