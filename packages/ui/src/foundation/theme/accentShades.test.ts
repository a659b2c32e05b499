import { accentShades } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { themes } from './tokens.ts';

const luminance = (hex) =>
  [0.2126, 0.7152, 0.0722].reduce((sum, weight, place) => {
    const value = parseInt(hex.substr(1 + 2 * place, 2), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);

function contrast(a, b) {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

const GROUNDS = [
  'canvas',
  'surface',
  'surfaceMuted',
  'surfaceHover',
  'accentSoft',
  'successSoft',
  'warningSoft',
  'dangerSoft',
  'infoSoft',
];

/** Each colour of text, with what it may stand on. */
const pairs = Object.entries({
  accent: GROUNDS,
  accentHover: GROUNDS,
  onAccent: ['accent', 'accentHover', 'danger'],
  text: ['accentSoft'],
  textMuted: ['accentSoft'],
  danger: ['accentSoft'],
  warning: ['accentSoft'],
  success: ['accentSoft'],
  navText: ['nav', 'navHover', 'navActive'],
  navTextMuted: ['nav', 'navHover'],
  navAccent: ['nav', 'navHover'],
  navAccentHover: ['nav'],
}).flatMap(([text, grounds]) => grounds.map((ground) => [text, ground]));

const STEPS = ['00', '01', '22', '44', '66', '88', 'aa', 'cc', 'fe', 'ff'];
const colours = STEPS.flatMap((r) => STEPS.flatMap((g) => STEPS.map((b) => `#${r}${g}${b}`)));

test.each(['light', 'dark'])('any accent meets WCAG AA in the %s theme', (theme) => {
  const faults = colours.flatMap((colour) => {
    const tokens = { ...themes[theme], ...accentShades(colour)[theme] };
    return pairs
      .filter(([text, ground]) => !(contrast(tokens[text], tokens[ground]) >= 4.5))
      .map((pair) => `${colour}: ${pair.join(' on ')}`);
  });
  expect(faults.slice(0, 10)).toEqual([]);
});

test('a colour that is legible already is kept', () => {
  expect(accentShades('#b4232a').light.accent).toBe('#b4232a');
  expect(accentShades('#8ab8ff').dark.accent).toBe('#8ab8ff');
});
