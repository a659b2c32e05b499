import type {
  InvitationState,
  NamedRole,
  UserAccount,
  UserAccountQuery,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Inline, Muted } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';

export const describeUser = ({ userName, tel, loginName }: UserAccount): string =>
  `${userName}（${tel ?? loginName}）`;

const Tags = styled(Inline)`
  gap: 4px;
`;

export const RoleTags = ({ roles }: { roles: readonly NamedRole[] }) => (
  <Tags>
    {roles.map(({ id, roleName }) => (
      <Tag
        key={id}
        tone={id === 'companySuperAdmin' || id === 'platformAdmin' ? 'info' : 'neutral'}
      >
        {roleName}
      </Tag>
    ))}
  </Tags>
);

const invitationLabels: Record<InvitationState, string> = {
  none: '待邀请',
  link: '已生成链接',
  queued: '短信发送中',
  texted: '已发短信',
  textFailed: '短信发送失败',
  expired: '邀请已过期',
};

function stateOf({ active, mustChangePassword, invitation }: UserAccount) {
  if (!active) return <Tag tone="danger">已停用</Tag>;
  if (invitation)
    return (
      <Tags>
        <Tag tone="warning">未激活</Tag>
        <Muted>{invitationLabels[invitation]}</Muted>
      </Tags>
    );
  return mustChangePassword ? <Tag tone="warning">待改密码</Tag> : <Tag tone="success">正常</Tag>;
}

export const userColumns: Column<UserAccount>[] = [
  { id: 'name', sortBy: 'userName', header: '用户名称', cell: (user) => user.userName },
  { id: 'tel', header: '手机号', cell: (user) => user.tel },
  { id: 'roles', header: '角色', kind: 'prose', cell: (user) => <RoleTags roles={user.roles} /> },
  { id: 'state', header: '状态', cell: stateOf },
];

export const userFilters: FilterField<UserAccountQuery>[] = [
  { kind: 'text', name: 'phone', label: '手机号' },
  { kind: 'text', name: 'realname', label: '用户名称' },
  {
    kind: 'select',
    name: 'passwordState',
    label: '状态',
    options: [
      { value: 'unset', label: '未激活' },
      { value: 'due', label: '待改密码' },
    ],
  },
];
