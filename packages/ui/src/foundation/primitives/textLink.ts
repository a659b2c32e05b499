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
