import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { NARROW } from '../theme/mixins.ts';
import { ScopedList } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { Worded } from '../theme/wording.tsx';
import { orDash } from './orDash.tsx';

export interface DescriptionsProps {
  /** A `wide` item takes a whole line. An empty value shows as `--`. */
  items: { label: string; value: ReactNode; wide?: boolean }[];
}

const List = styled(ScopedList)`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 12px 24px;
  margin: 0;
  ${NARROW} {
    grid-template-columns: minmax(0, 1fr);
  }
  [data-wide] {
    grid-column: 1 / -1;
  }
  dt {
    color: ${token.textMuted};
    font-size: 13px;
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
`;

/** A record's fields, read-only. */
export const Descriptions = ({ items }: DescriptionsProps) => (
  <List>
    {items.map(({ label, value, wide }) => (
      <div key={label} data-wide={wide || undefined}>
        <dt>
          <Worded>{label}</Worded>
        </dt>
        <dd>{orDash(value)}</dd>
      </div>
    ))}
  </List>
);
