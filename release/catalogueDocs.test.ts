import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT, emit, openOffline } from './testing/catalogue.ts';

const { entries } = JSON.parse(readFileSync(join(BUILT, 'index.json'), 'utf8'));
const docsPages = Object.values(entries).filter(
  ({ type, tags }) =>
    type === 'docs' && tags.includes('autodocs') && !tags.includes('unattached-mdx'),
);

const settled = (page) =>
  page.waitForFunction(() =>
    window.__STORYBOOK_PREVIEW__.storyRenders.every((render) => !render.isPending()),
  );

/** After the first, a page opens as from the sidebar: loading the catalogue takes most of the time. */
async function open(page, { id, title }) {
  if (page.url() === 'about:blank') await page.goto(`iframe.html?viewMode=docs&id=${id}`);
  else {
    await settled(page);
    await emit(page, 'setCurrentStory', { storyId: id, viewMode: 'docs' });
  }
  await page.locator('.sbdocs-title', { hasText: title.split('/').at(-1) }).waitFor();
  await page
    .locator('.docs-story :is([data-theme], iframe)')
    .first()
    .waitFor({ state: 'attached' });
}

/** Gives the control another value than the story has. */
async function turn(control, hasChanged) {
  const press = (target) => target.dispatchEvent('click');
  const unset = control.getByRole('button', { name: /^Set / });
  if (await unset.count()) await press(unset);
  const input = control.locator('select, textarea, input').first();
  const kind = await input.evaluate(({ type }) => type);
  if (kind === 'select-one') {
    const count = await input.locator('option').count();
    for (let index = 1; index < count; index += 1) {
      await input.selectOption({ index });
      if (await hasChanged()) return true;
    }
    return false;
  }
  if (kind !== 'checkbox') return input.fill('另一段文字').then(hasChanged);
  await press(input);
  const changed = await hasChanged();
  // Left on, `readOnly` would hide what `disabled` acts on.
  await press(input);
  return changed;
}

/** Works each control of the page, and names those that leave the first story as it was. */
async function idleControls(page) {
  const story = page.locator('.docs-story').first();
  const rows = page
    .locator('.docblock-argstable-body tr')
    .filter({ has: page.locator('[id^=control-], [id^=set-]') });
  const idle = [];
  for (const row of await rows.all()) {
    await settled(page);
    const before = await story.innerHTML();
    const hasChanged = () =>
      expect
        .poll(() => story.innerHTML(), { timeout: 2000 })
        .not.toBe(before)
        .then(
          () => true,
          () => false,
        );
    if (!(await turn(row, hasChanged))) idle.push(await row.locator('td').first().innerText());
  }
  return idle;
}

const folderOf = ({ title }) => title.replace(/\/[^/]*$/, '');

test.for([...new Set(docsPages.map(folderOf))])(
  'each page of %s shows readable code, and its controls work',
  { timeout: 600_000 },
  async (folder) => {
    const { page, noise } = await openOffline();
    for (const docs of docsPages.filter((one) => folderOf(one) === folder)) {
      const { title } = docs;
      await open(page, docs);
      await page.locator('.docblock-code-toggle').first().dispatchEvent('click');
      const code = page.locator('.sbdocs-preview pre.prismjs').first();
      await expect.poll(() => code.textContent(), { message: title }).toMatch(/<[A-Z]\w{2}|<div/);
      const shown = await code.textContent();
      expect.soft(shown, title).not.toMatch(/function \w{1,3}\(\)|<[A-Z]\w?[\s>]/);
      expect.soft(shown.length, title).toBeLessThan(2500);
      expect.soft(await idleControls(page), title).toEqual([]);
      expect.soft(await page.locator('.sb-show-errordisplay').count(), title).toBe(0);
      expect.soft(noise.splice(0), title).toEqual([]);
    }
  },
);

describe('the guides', () => {
  async function guideOf(widget) {
    const person = await openOffline();
    await open(
      person.page,
      docsPages.find(({ title }) => title.includes(`/${widget} `)),
    );
    return person;
  }

  test.for([
    'BillTable',
    'AuditTabs',
    'UploadSlot',
    'SmsPasswordDialog',
    'LabChecklistTree',
    'ListView',
    'FormDialog',
  ])('%s has an example and recipes, each running above its source', async (widget) => {
    const { page } = await guideOf(widget);
    const examples = await page.locator('[data-example]').all();
    expect(examples.length).toBeGreaterThan(1);
    for (const example of examples) {
      await example
        .locator('[data-theme] :is(button, input, [role=tab]):visible')
        .first()
        .waitFor();
      await example.locator('pre').getByText("'@biopark/ui'").first().waitFor();
    }
  });

  test('the props table has inherited callbacks with their signatures, comments and defaults', async () => {
    const { page, row } = await guideOf('BillTable');
    const textOf = (name) =>
      page
        .locator('.docblock-argstable-body tr')
        .filter({ has: page.getByText(name, { exact: true }) })
        .first()
        .innerText();
    expect(await textOf('onQueryChange')).toMatch(/no longer exists.*query: BillQuery/s);
    expect(await textOf('defaultQuery')).toContain('page 1, ten rows');

    await row('林晓').getByRole('button', { name: /催缴/ }).click();
    await page.getByText('已提醒林晓').waitFor();
  });
});
