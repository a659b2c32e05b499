import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Fold = styled.span`
  white-space: normal;
  span {
    white-space: nowrap;
  }
`;

/** A date and a time, which a crowded table may put on two lines, but never breaks at a hyphen. */
export function foldable(moment: string | null | undefined): ReactNode {
  if (!moment) return null;
  const [day, ...time] = moment.split(' ');
  return (
    <Fold>
      <span>{day}</span> <span>{time.join(' ')}</span>
    </Fold>
  );
}
