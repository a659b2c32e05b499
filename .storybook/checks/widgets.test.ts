import * as ui from '@biopark/ui';
import { expect, test } from 'vitest';

const sources = Object.entries(
  import.meta.glob('../../packages/ui/src/**/*.{ts,tsx}', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);
const isStory = ([path]) => path.endsWith('.stories.tsx');

test('every public component has a story', () => {
  const stories = sources.filter(isStory).map(([, source]) => source);
  const components = Object.keys(ui).filter((name) => /^[A-Z][a-z]/.test(name));
  const shown = (name) => new RegExp(`(<|component: |input=\\{)${name}\\b`);
  expect(components).toContain('BillTable');
  expect(
    components.filter(
      // It is around every story.
      (name) => name !== 'BioparkProvider' && !stories.some((story) => shown(name).test(story)),
    ),
  ).toEqual([]);
});

test('colours are written only as tokens, so that a changed token restyles everything', () => {
  const withColours = sources
    .filter((file) => !isStory(file) && !/\/testing\/|\.test\./.test(file[0]))
    .filter(([, source]) => /#([\da-f]{3}){1,2}\b|\b(rgb|hsl)a?\(/i.test(source))
    .map(([path]) => path.replace(/.*\/src\//, ''));
  expect(withColours).toEqual(['foundation/theme/tokens.ts']);
});

test('react-aria is always told to speak Chinese', () => {
  const inAnyLanguage = sources
    .filter(([, source]) => source.includes("from 'react-aria-components'"))
    .filter(([, source]) => !/InChinese|<Popover\b/.test(source));
  expect(inAnyLanguage.map(([path]) => path)).toEqual([]);
});
