import { css } from 'styled-components';
import { token } from './tokens.ts';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

export const NARROW = '@media screen and (max-width: 767px)';

/** A small laptop, where lists close up so that their columns still fit. */
export const SNUG = '@media screen and (min-width: 768px) and (max-width: 1399px)';

export const focusRing = css`
  &:focus-visible {
    outline: 2px solid ${token.accent};
    outline-offset: 1px;
  }
`;

/** Sets `--tone` and `--tone-soft` from the element's `data-tone`. */
export const tones = css`
  --tone: ${token.textMuted};
  --tone-soft: ${token.surfaceHover};
  ${(['info', 'success', 'warning', 'danger'] as const).map((tone) => `&[data-tone='${tone}'] { --tone: ${token[tone]}; --tone-soft: ${token[`${tone}Soft`]}; }`).join('')}
`;

export const visuallyHidden = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

/** Chrome before 120 knows only the prefixed name. */
export const maskImage = (image: string) => `-webkit-mask-image: ${image}; mask-image: ${image};`;

export const plainList = css`
  margin: 0;
  padding: 0;
  list-style: none;
`;

export const plainButton = css`
  box-sizing: border-box;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
  ${focusRing}
`;

export const oneLine = css`
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

/** The frame that all text inputs and selects share. */
export const controlFrame = css`
  box-sizing: border-box;
  width: 100%;
  min-width: 0;
  min-height: ${token.controlHeight};
  padding: 0 10px;
  border: 1px solid ${token.borderStrong};
  border-radius: ${token.radius};
  background: ${token.surface};
  color: ${token.text};
  font: inherit;
  outline: none;
  &::placeholder {
    color: ${token.textMuted};
    opacity: 0.85;
  }
  &:hover,
  &:focus {
    border-color: ${token.accent};
  }
  &:focus {
    box-shadow: 0 0 0 3px ${token.accentSoft};
  }
  &[aria-invalid='true'] {
    border-color: ${token.danger};
    &:focus {
      box-shadow: 0 0 0 3px ${token.dangerSoft};
    }
  }
  &:disabled,
  &[readonly] {
    border-color: ${token.border};
    background: ${token.surfaceMuted};
    color: ${token.textMuted};
  }
`;

export const floatingPanel = css`
  box-sizing: border-box;
  border-radius: ${token.radiusLarge};
  background: ${token.surface};
  color: ${token.text};
  box-shadow: ${token.shadowRaised};
  outline: none;
`;

/** One row of a menu or a list of suggestions. */
export const menuRow = css`
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 6px 10px;
  border-radius: 4px;
  outline: none;
  cursor: pointer;
  &:hover,
  &:focus-visible,
  &[data-focused] {
    background: ${token.surfaceHover};
  }
`;

export const clampLines = (lines: number) => css`
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: ${lines};
`;

/** A few facts in a `dl` within, each label beside its value. */
export const factLists = css`
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 12px;
    margin: 0;
  }
  dt {
    color: ${token.textMuted};
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
`;
