const lightColours = {
  canvas: '#f2f5f6',
  surface: '#ffffff',
  surfaceMuted: '#f6f8f9',
  surfaceHover: '#eff4f5',
  border: '#e1e7ea',
  borderStrong: '#bfc9cf',
  text: '#16232b',
  textMuted: '#55646e',
  accent: '#0e7169',
  accentHover: '#0a5b55',
  accentSoft: '#e3f2f0',
  onAccent: '#ffffff',
  success: '#17703a',
  successSoft: '#e4f4e9',
  warning: '#8a4f00',
  warningSoft: '#fdf1d9',
  danger: '#bd262c',
  dangerSoft: '#fdecec',
  info: '#1c59b4',
  infoSoft: '#e7effc',
  nav: '#0b2a2d',
  navHover: '#143b3e',
  navActive: '#0e7169',
  navText: '#ffffff',
  navTextMuted: '#a9c4c4',
  navAccent: '#4ccbbb',
  navAccentHover: '#79dccf',
  scrim: 'rgb(11 26 32 / 50%)',
  shadow: '0 1px 2px rgb(16 36 44 / 4%)',
  shadowRaised: '0 12px 32px rgb(16 36 44 / 16%), 0 2px 6px rgb(16 36 44 / 8%)',
};

const darkColours: typeof lightColours = {
  canvas: '#0e1518',
  surface: '#162024',
  surfaceMuted: '#1b272c',
  surfaceHover: '#203036',
  border: '#29393f',
  borderStrong: '#475b64',
  text: '#e4ecef',
  textMuted: '#a0b1b9',
  accent: '#4ccbbb',
  accentHover: '#79dccf',
  accentSoft: '#143735',
  onAccent: '#05211e',
  success: '#6bd391',
  successSoft: '#153322',
  warning: '#f0b95a',
  warningSoft: '#382a10',
  danger: '#ff9494',
  dangerSoft: '#401d20',
  info: '#8ab8ff',
  infoSoft: '#182b49',
  nav: '#0a1a1c',
  navHover: '#132c2f',
  navActive: '#0e635c',
  navText: '#ffffff',
  navTextMuted: '#9db8b8',
  navAccent: '#4ccbbb',
  navAccentHover: '#79dccf',
  scrim: 'rgb(0 0 0 / 62%)',
  shadow: 'none',
  shadowRaised: '0 12px 32px rgb(0 0 0 / 55%), 0 0 0 1px #33454c',
};

const measures = {
  font: "-apple-system, BlinkMacSystemFont, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif",
  fontSize: '14px',
  controlHeight: '32px',
  radius: '6px',
  radiusLarge: '8px',
  layer: '1000',
};

export type ThemeName = 'light' | 'dark';
export type Density = 'comfortable' | 'compact';
export type Tokens = typeof lightColours & typeof measures;

export const themes: Record<ThemeName, Tokens> = {
  light: { ...lightColours, ...measures },
  dark: { ...darkColours, ...measures },
};

const variableName = (name: string) =>
  `--bp-${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Each token as a `var(--bp-…)`, so that styles are static and a theme change renders nothing. */
export const token = Object.fromEntries(
  Object.keys(themes.light).map((name) => [name, `var(${variableName(name)})`]),
) as Tokens;

export const toVariables = (tokens: Partial<Tokens>): Record<string, string> =>
  Object.fromEntries(Object.entries(tokens).map(([name, value]) => [variableName(name), value]));

/** Offered to a park as its accent. The first is the built-in one. */
export const ACCENT_PRESETS = [
  ['默认青绿', ''],
  ['海蓝', '#1c59b4'],
  ['靛紫', '#5b45c2'],
  ['中国红', '#b4232a'],
  ['赭橙', '#a84a0c'],
  ['森林绿', '#2a722f'],
  ['石墨', '#46566b'],
] as const;

/** A code is dark on light in every theme, or some cameras cannot read it. */
export const scanColours = { paper: '#fff', ink: '#000' };
