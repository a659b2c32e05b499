import { styled } from 'styled-components';
import { token } from '../theme/tokens.ts';

const Bubble = styled.span`
  box-sizing: border-box;
  min-width: 20px;
  padding: 0 6px;
  border-radius: 9px;
  background: var(--count-background, ${token.accentSoft});
  color: var(--count-colour, ${token.accent});
  font-size: 12px;
  font-weight: 600;
  line-height: 18px;
  text-align: center;
`;

/** How many things wait. Nothing shows for none. */
export const Count = ({ value }: { value: number | undefined }) =>
  value ? <Bubble>{value > 999 ? '999+' : value}</Bubble> : null;
