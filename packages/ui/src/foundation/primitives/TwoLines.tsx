import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { token } from '../theme/tokens.ts';

const Second = styled.div`
  color: ${token.textMuted};
  font-size: 12px;
`;

/** A cell's value over a quieter remark. */
export const TwoLines = ({ first, second }: { first: ReactNode; second: ReactNode }) => (
  <div>
    {first}
    <Second>{second}</Second>
  </div>
);
