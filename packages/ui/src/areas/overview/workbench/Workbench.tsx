import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Link } from '../../../foundation/primitives/Link.tsx';
import { focusRing, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';
import type { MenuEntry } from '../../../patterns/shell/shellTypes.ts';

export interface WorkbenchProps {
  /** What waits for the user, such as `QueueCards`. */
  queues: ReactNode;
  /** The latest messages, such as a `MessageFeed`. */
  messages: ReactNode;
  /** The screens that the user starts work from. */
  shortcuts: MenuEntry[];
}

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  gap: 16px;
  @media (max-width: 1023px) {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Shortcuts = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(136px, 1fr));
  gap: 4px;
  padding: 8px;
  border-top: 1px solid ${token.border};
  a {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px;
    border-radius: ${token.radius};
    color: inherit;
    text-decoration: none;
    ${focusRing}
    &:hover {
      background: ${token.surfaceHover};
    }
  }
  svg {
    flex: none;
    width: 16px;
    color: ${token.accent};
  }
`;

/** Where sign-in lands: what waits, what is new, and where to go. */
export const Workbench = ({ queues, messages, shortcuts }: WorkbenchProps) => (
  <Stack>
    {queues}
    <Columns>
      <ListCard>
        <ListStrip>
          <h2>最新消息</h2>
        </ListStrip>
        {messages}
      </ListCard>
      <ListCard>
        <ListStrip>
          <h2>常用入口</h2>
        </ListStrip>
        <Shortcuts>
          {shortcuts.map(({ id, label, icon, to }) => (
            <li key={id}>
              <Link to={to}>
                {icon}
                {label}
              </Link>
            </li>
          ))}
        </Shortcuts>
      </ListCard>
    </Columns>
  </Stack>
);
