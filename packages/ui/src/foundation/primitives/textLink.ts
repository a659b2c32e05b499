import { css } from 'styled-components';
import { focusRing } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';

/** The look of a link that stands alone, as in a cell or a heading. */
export const textLink = css`
  color: ${token.accent};
  text-decoration: none;
  ${focusRing}
  &:hover {
    text-decoration: underline;
  }
`;

/** The same look for a button without a frame, as among a row's actions. */
export const linkButton = css`
  border-radius: 2px;
  color: ${token.accent};
  &[data-danger] {
    color: ${token.danger};
  }
  &:hover {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  &[aria-busy] {
    cursor: progress;
  }
  &:disabled {
    opacity: 0.45;
    text-decoration: none;
    cursor: default;
  }
`;
