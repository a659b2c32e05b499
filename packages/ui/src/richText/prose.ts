import { css } from 'styled-components';
import { token } from '../theme/tokens.ts';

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
`;
