import { css } from 'styled-components';
import { token } from '../../foundation/theme/tokens.ts';

/** How rich text looks, in the editor and out of it. */
export const prose = css`
  overflow-wrap: anywhere;
  p,
  ul,
  ol,
  blockquote,
  h2,
  h3 {
    margin: 0 0 8px;
  }
  li > p,
  > :last-child {
    margin-bottom: 0;
  }
  h2,
  h3 {
    font-size: 16px;
    font-weight: 600;
  }
  blockquote {
    padding-left: 12px;
    border-left: 3px solid ${token.border};
    color: ${token.textMuted};
  }
  a {
    color: ${token.accent};
  }
  img {
    max-width: 100%;
  }
  /* A wide table scrolls by itself. The editor sets a least width that would undo that. */
  table {
    display: block;
    min-width: 0 !important;
    max-width: 100%;
    margin: 0 0 8px;
    overflow-x: auto;
    border-collapse: collapse;
  }
  th,
  td {
    box-sizing: content-box;
    min-width: 4em;
    padding: 6px 12px;
    border: 1px solid ${token.borderStrong};
    text-align: left;
    overflow-wrap: break-word;
  }
  th {
    background: ${token.surfaceMuted};
    font-weight: 600;
  }
  th > :last-child,
  td > :last-child {
    margin-bottom: 0;
  }
`;
