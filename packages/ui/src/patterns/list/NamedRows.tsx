import { styled } from 'styled-components';
import { Said } from '../../foundation/theme/Said.tsx';

const NAMED = 8;

const List = styled.ul`
  margin: 0;
  padding-left: 18px;
`;

/** Names the records that a batch action concerns, the first few in full. */
export const NamedRows = ({ rows }: { rows: readonly { id: string; label: string }[] }) => (
  <List>
    {rows.slice(0, NAMED).map(({ id, label }) => (
      <li key={id}>{label}</li>
    ))}
    {rows.length > NAMED && (
      <li>
        <Said text="等共 {count} 项" count={rows.length} />
      </li>
    )}
  </List>
);
