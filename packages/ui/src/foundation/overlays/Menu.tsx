import type { ReactNode } from 'react';
import { Menu as AriaMenu, MenuItem } from 'react-aria-components';
import { styled } from 'styled-components';
import { menuRow } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';
import { Worded } from '../theme/wording.tsx';
import { Popover, type Anchored } from './Popover.tsx';

export interface MenuAction {
  label: string;
  icon?: ReactNode;
  run(): void;
}

const Items = styled.div`
  min-width: 152px;
  padding: 4px;
  [role='menu'] {
    outline: none;
  }
  [role='menuitem'] {
    ${menuRow}
  }
  svg {
    width: 16px;
    height: 16px;
    color: ${token.textMuted};
  }
`;

export const Menu = ({
  label,
  actions,
  ...anchored
}: Anchored & { label: string; actions: MenuAction[] }) => (
  <Popover label={label} {...anchored}>
    <Items>
      <AriaMenu autoFocus="first" aria-label={label} onClose={anchored.onClose}>
        {actions.map((action) => (
          <MenuItem key={action.label} textValue={action.label} onAction={action.run}>
            {action.icon}
            <Worded>{action.label}</Worded>
          </MenuItem>
        ))}
      </AriaMenu>
    </Items>
  </Popover>
);
