import { formatInstant, type OwnAccount } from '@biopark/domain/internal';
import { KeyRound, Pencil } from 'lucide-react';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Inline, Stack } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { JoinCompanyCard, type JoinCompanyCallbacks } from './JoinCompanyCard.tsx';
import { TitledCard } from './TitledCard.tsx';
import { RoleTags } from './userColumns.tsx';

const RenameDialog = onDemand(async () => (await import('./userDialogs.tsx')).RenameDialog);

export interface MyAccountProps extends JoinCompanyCallbacks {
  /** The signed-in user's account. After any callback the host supplies it anew. */
  own: OwnAccount;
  /** Opens the host's password dialog. */
  onChangePassword(): void;
  /** Offers 修改名称. */
  onRename?(name: { realname: string }): Promise<unknown>;
  /** Offers 退出企业, for a company that has moved out. */
  onLeaveCompany?(): Promise<unknown>;
}

/** The user's own account, and for a user without a company the ways into one. */
export function MyAccount({
  onChangePassword,
  onRename,
  onLeaveCompany,
  ...props
}: MyAccountProps) {
  const { account, company } = props.own;
  const { toast, confirm, attempt } = useFeedback();
  const [renaming, setRenaming] = useState(false);

  async function leave() {
    const detail = `退出后将无法再查看${company?.name}的账单和记录。账号本身保留，可以申请加入其他企业。`;
    if (!(await confirm({ message: '确定退出该企业吗？', detail, danger: true }))) return;
    if (await attempt(async () => onLeaveCompany?.())) toast('已退出企业');
  }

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
          {onRename && (
            <Button icon={<Pencil />} onClick={() => setRenaming(true)}>
              修改名称
            </Button>
          )}
          {company && onLeaveCompany && (
            <Button danger onClick={leave}>
              退出企业
            </Button>
          )}
        </Inline>
      </TitledCard>
      {renaming && onRename && (
        <RenameDialog user={account} onSave={onRename} onClose={() => setRenaming(false)} />
      )}
    </Stack>
  );
}
