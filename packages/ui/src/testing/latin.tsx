import type { Decorator } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { BioparkProvider } from '../foundation/theme/BioparkProvider.tsx';
import { inputTexts } from '../foundation/theme/inputTexts.ts';
import { listTexts } from '../foundation/theme/listTexts.ts';
import type { WordingKey } from '../foundation/theme/wording.tsx';

const keys: readonly string[] = [...listTexts, ...inputTexts];

/** A key's stand-in without Chinese. It keeps the key's values. */
export const latin = (key: WordingKey) =>
  [`text${keys.indexOf(key)}x`, ...(key.match(/\{\w+\}/g) ?? [])].join(' ');

const wording = Object.fromEntries(keys.map((key) => [key, latin(key as WordingKey)]));

/** Replaces every listed text. */
export const inLatin: Decorator = (Story) => (
  <BioparkProvider wording={wording} regions={['North', 'South']}>
    <Story />
  </BioparkProvider>
);

/** Fails with the Chinese that is left in text, placeholders, titles and labels. */
export async function expectNoChinese() {
  const texts = [...document.querySelectorAll('[data-theme] *')].flatMap((element) => [
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : null)),
    ...['placeholder', 'title', 'aria-label', 'data-label'].map((name) =>
      element.getAttribute(name),
    ),
  ]);
  await expect(texts.length).toBeGreaterThan(0);
  await expect(
    [...new Set(texts.filter((text) => text && /\p{Script=Han}/u.test(text)))].join(' | '),
  ).toBe('');
}
