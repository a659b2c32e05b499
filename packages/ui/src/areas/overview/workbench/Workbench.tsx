import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Link } from '../../../foundation/primitives/Link.tsx';
import { focusRing, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';
import type { MenuEntry } from '../../../patterns/shell/shellTypes.ts';

export interface WorkbenchProps {
  /** What waits for the user, such as a `WorkQueue`. */
  queues: ReactNode;
  /** The latest messages, such as a `MessageFeed`. */
  messages: ReactNode;
  /** The screens that the user starts work from. */
  shortcuts: MenuEntry[];
  /** Names the shortcuts. @default '常用入口' */
  shortcutsTitle?: string;
  /** The screens that the user was last on. @default none */
  recent?: MenuEntry[];
}

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 300px;
  align-items: start;
  gap: 12px;
  @media (max-width: 1023px) {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Shortcuts = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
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
    height: 16px;
    color: ${token.accent};
  }
`;

const Hint = styled.p`
  margin: 0;
  padding: 0 16px 12px;
  color: ${token.textMuted};
`;

const Links = ({ title, entries }: { title: string; entries: MenuEntry[] }) => (
  <ListCard>
    <ListStrip>
      <h2>{title}</h2>
    </ListStrip>
    {entries.length === 0 ? (
      <Hint>点页面顶部的星标，常用的页面就会列在这里</Hint>
    ) : (
      <Shortcuts aria-label={title}>
        {entries.map(({ id, label, icon, to }) => (
          <li key={id}>
            <Link to={to}>
              {icon}
              {label}
            </Link>
          </li>
        ))}
      </Shortcuts>
    )}
  </ListCard>
);

/** Where sign-in lands: what waits, where to go, and what is new. */
export const Workbench = ({
  queues,
  messages,
  shortcuts,
  shortcutsTitle = '常用入口',
  recent = [],
}: WorkbenchProps) => (
  <Columns>
    <Stack>{queues}</Stack>
    <Stack>
      <Links title={shortcutsTitle} entries={shortcuts} />
      {recent.length > 0 && <Links title="最近打开" entries={recent} />}
      <ListCard>
        <ListStrip>
          <h2>最新消息</h2>
        </ListStrip>
        {messages}
      </ListCard>
    </Stack>
  </Columns>
);
