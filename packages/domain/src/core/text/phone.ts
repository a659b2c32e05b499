import { toHalfWidth } from './text.ts';

/** Drops spaces, dashes and a leading +86, and narrows full-width digits. */
export const normalizeMobile = (text: string): string =>
  toHalfWidth(text)
    .replace(/[\s-]/g, '')
    .replace(/^(\+|00)?86(?=\d{11}$)/, '');

export const isMobile = (text: string): boolean => /^1[3-9]\d{9}$/.test(normalizeMobile(text));

export const maskMobile = (mobile: string): string =>
  `${mobile.slice(0, 3)}****${mobile.slice(-4)}`;
