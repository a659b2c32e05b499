/** The design tokens that follow the accent, each as `#rrggbb`. */
export interface AccentTokens {
  accent: string;
  accentHover: string;
  accentSoft: string;
  onAccent: string;
  nav: string;
  navHover: string;
  navActive: string;
  navTextMuted: string;
  navAccent: string;
  navAccentHover: string;
}

export interface AccentShades {
  light: AccentTokens;
  dark: AccentTokens;
}

export const isHexColour = (text: string): boolean => /^#[0-9a-f]{6}$/i.test(text);

const channelsOf = (hex: string) =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);

const hexOf = (channels: number[]) =>
  `#${channels
    .map((value) =>
      Math.round(value * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

/** WCAG's relative luminance. */
function luminanceOf(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour of the same hue that has a given luminance, and at most a given saturation, as HSL has them. */
function shadeOf(channels: number[], luminance: number, mostSaturation = 1): string {
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  const chroma = high - low;
  const saturation = chroma && Math.min(mostSaturation, chroma / (1 - Math.abs(low + high - 1)));
  const at = (lightness: number) =>
    channels.map(
      (value) =>
        lightness +
        saturation * (1 - Math.abs(2 * lightness - 1)) * (chroma && (value - low) / chroma - 0.5),
    );
  let [darker, lighter] = [0, 1];
  for (let step = 0; step < 20; step++) {
    const middle = (darker + lighter) / 2;
    if (luminanceOf(at(middle)) < luminance) darker = middle;
    else lighter = middle;
  }
  return hexOf(at(darker));
}

/**
 * The tokens of both themes for a `#rrggbb` colour. Contrast depends on luminance alone, so each
 * token keeps the hue and takes a luminance at which it meets WCAG AA. A colour that already does is kept.
 */
export function accentShades(colour: string): AccentShades {
  const channels = channelsOf(colour);
  const own = luminanceOf(channels);
  const within = (least: number, most: number) => Math.min(most, Math.max(least, own));
  const shade = (luminance: number, saturation?: number) =>
    shadeOf(channels, luminance, saturation);
  const [onLight, onDark] = [within(0.04, 0.145), within(0.4, 0.6)];
  const glow = { navAccent: shade(onDark), navAccentHover: shade(onDark + 0.14) };
  return {
    light: {
      accent: shade(onLight),
      accentHover: shade(onLight * 0.62),
      accentSoft: shade(0.87, 0.7),
      onAccent: '#ffffff',
      nav: shade(0.02, 0.55),
      navHover: shade(0.037, 0.5),
      navActive: shade(within(0.09, 0.13)),
      navTextMuted: shade(0.53, 0.2),
      ...glow,
    },
    dark: {
      accent: glow.navAccent,
      accentHover: glow.navAccentHover,
      accentSoft: shade(0.031, 0.45),
      onAccent: shade(0.012, 0.7),
      nav: shade(0.009, 0.45),
      navHover: shade(0.022, 0.42),
      navActive: shade(0.1, 0.75),
      navTextMuted: shade(0.46, 0.16),
      ...glow,
    },
  };
}
