import { styled } from 'styled-components';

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
    {rows.length > NAMED && <li>等共 {rows.length} 项</li>}
  </List>
);
