import { formatInstant, type OwnAccount } from '@biopark/domain';
import { KeyRound } from 'lucide-react';
import { Button } from '../primitives/Button.tsx';
import { Descriptions } from '../primitives/Descriptions.tsx';
import { Inline, Stack } from '../primitives/layout.ts';
import { JoinCompanyCard, type JoinCompanyCallbacks } from './JoinCompanyCard.tsx';
import { TitledCard } from './TitledCard.tsx';
import { RoleTags } from './userColumns.tsx';

export interface MyAccountProps extends JoinCompanyCallbacks {
  /** The signed-in user's account. After any callback the host supplies it anew. */
  own: OwnAccount;
  /** Opens the host's password dialog. */
  onChangePassword(): void;
}

/** The user's own account, and for a user without a company the ways into one. */
export function MyAccount({ onChangePassword, ...props }: MyAccountProps) {
  const { account, company } = props.own;
  return (
    <Stack>
      {account.roles.some(({ id }) => id === 'unattached') && <JoinCompanyCard {...props} />}
      <TitledCard title="账号信息">
        <Descriptions
          items={[
            { label: '用户名称', value: account.userName },
            { label: '登录账号', value: account.loginName },
            { label: '手机号', value: account.tel },
            ...(company ? [{ label: '所属企业', value: company.name }] : []),
            { label: '角色', value: <RoleTags roles={account.roles} /> },
            { label: '创建时间', value: formatInstant(account.createTime) },
          ]}
        />
        <Inline>
          <Button icon={<KeyRound />} onClick={() => onChangePassword()}>
            修改密码
          </Button>
        </Inline>
      </TitledCard>
    </Stack>
  );
}
