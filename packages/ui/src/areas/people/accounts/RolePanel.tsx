import type { NamedRole } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { SideChoices, SidePanel } from './sidePanel.ts';

interface RolePanelProps {
  roles: readonly NamedRole[];
  /** Empty for all. */
  value?: string;
  onValueChange(roleId: string): void;
}

const Panel = styled(SidePanel)`
  width: 156px;
  ${NARROW} {
    width: auto;
    ul {
      display: flex;
      flex-wrap: wrap;
    }
  }
`;

export const RolePanel = ({ roles, value = '', onValueChange }: RolePanelProps) => (
  <Panel as="section" aria-label="按角色筛选">
    <h2>角色</h2>
    <SideChoices>
      {[{ id: '', roleName: '全部角色' }, ...roles].map(({ id, roleName }) => (
        <li key={id}>
          <button type="button" aria-pressed={id === value} onClick={() => onValueChange(id)}>
            {roleName}
          </button>
        </li>
      ))}
    </SideChoices>
  </Panel>
);
