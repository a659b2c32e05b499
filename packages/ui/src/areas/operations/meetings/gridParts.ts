import { css, styled } from 'styled-components';
import { NARROW, oneLine, tones } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';

const closedLook = css`
  background: repeating-linear-gradient(
    135deg,
    ${token.surfaceMuted} 0 5px,
    ${token.border} 5px 6px
  );
`;

export const GridFrame = styled.div`
  --row: 24px;
  --lane: 120px;
  --times: 56px;

  min-height: 0;
  overflow: auto;
  scroll-padding: 52px 0 0 var(--times);
  isolation: isolate;

  ${NARROW} {
    --row: 34px;
    --lane: 70px;
    --times: 42px;

    &[data-lanes='7'] {
      --lane: 40px;
    }
  }
  table {
    width: 100%;
    min-width: calc(var(--times) + var(--lanes) * var(--lane));
    border-spacing: 0;
    table-layout: fixed;
    user-select: none;
  }
  table[aria-busy='true'] tbody {
    opacity: 0.6;
  }
  th {
    position: sticky;
    z-index: 3;
    padding: 0;
    background: ${token.surface};
  }
  thead th {
    top: 0;
    z-index: 4;
    padding: 6px 2px;
    border-block: 1px solid ${token.border};
    background: ${token.surfaceMuted};
    font-weight: 600;
    ${oneLine}

    ${NARROW} {
      font-size: 12px;
    }
    &:first-child {
      width: calc(var(--times) - 4px);
    }
    &[aria-current] {
      background: ${token.accentSoft};
      color: ${token.accent};
    }
  }
  small,
  tbody th {
    color: ${token.textMuted};
    font-size: 12px;
    font-weight: 400;
  }
  thead small {
    display: block;
    ${oneLine}
    ${NARROW} {
      white-space: normal;
    }
  }
  tbody th {
    left: 0;
    line-height: 18px;
    vertical-align: top;
  }
  td {
    position: relative;
    box-sizing: border-box;
    height: var(--row);
    padding: 0;
    border: solid ${token.border};
    border-width: 0 0 1px 1px;
    outline: none;

    &[data-state='closed'] {
      ${closedLook}
    }
    &[aria-disabled='false'] {
      cursor: pointer;
    }
    &[data-state='free']:is(:hover, :focus-visible, [aria-selected='true']) {
      background: ${token.accentSoft};

      &::before {
        content: attr(data-from);
        display: block;
        color: ${token.accent};
        font-size: 12px;
        text-align: center;
      }
    }
    &:focus-visible::after {
      content: '';
      position: absolute;
      z-index: 2;
      inset: 0;
      border: 2px solid ${token.accent};
      border-radius: 4px;
    }
  }
  tr[data-on-hour] td {
    border-bottom-style: dotted;
  }
`;

/** Lies over the cells of one reservation, which take the focus and, unless they are shared, the pointer. */
export const Block = styled.span`
  ${tones}
  position: absolute;
  z-index: 1;
  top: 1px;
  left: calc(100% * var(--column) / var(--columns) + 2px);
  width: calc(100% / var(--columns) - 4px);
  box-sizing: border-box;
  height: calc(var(--span) * var(--row) - 3px);
  padding: 1px 6px;
  overflow: hidden;
  border-left: 3px solid var(--tone);
  border-radius: 4px;
  background: var(--tone-soft);
  color: var(--tone);
  font-size: 12px;
  line-height: 19px;
  pointer-events: none;

  &[data-reservation] {
    pointer-events: auto;
  }

  > * {
    display: block;
    ${oneLine}
  }
  ${NARROW} {
    padding: 1px 2px;

    > b {
      white-space: normal;
    }
    > span {
      display: none;
    }
  }
`;

export const Swatch = styled.span`
  ${tones}
  display: inline-flex;
  align-items: center;
  gap: 4px;
  margin-right: 4px;
  color: ${token.textMuted};
  font-size: 12px;

  &::before {
    content: '';
    width: 12px;
    height: 12px;
    border: 1px solid ${token.borderStrong};
    border-radius: 3px;
  }
  &[data-tone]::before {
    border-color: var(--tone);
    background: var(--tone-soft);
  }
  &[data-closed]::before {
    ${closedLook}
  }
`;
