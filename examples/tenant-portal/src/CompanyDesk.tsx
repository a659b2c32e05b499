import type { PasswordStatus } from '@biopark/domain';
import {
  BioparkProvider,
  SmsPasswordDialog,
  UploadSlot,
  type ThemeName,
  type Tokens,
} from '@biopark/ui';
import { useState } from 'react';
import { LabBookings } from './LabBookings.tsx';
import type { Session } from './SignIn.tsx';
import { WaterBills } from './WaterBills.tsx';

const shape = { radius: '10px', radiusLarge: '14px', layer: '50' };
const brand: Record<ThemeName, Partial<Tokens>> = {
  light: { ...shape, accent: '#6d28d9', accentHover: '#5b21b6', accentSoft: '#f1ebff' },
  dark: { ...shape, accent: '#c4b5fd', accentHover: '#ddd6fe', accentSoft: '#31265a' },
};
const wording = { 查询: '筛选', 企业名称: '客户名称' };
const popups = document.body.appendChild(document.createElement('aside'));

export function CompanyDesk({ api, user, theme }: Session & { theme: ThemeName }) {
  const [account, setAccount] = useState<PasswordStatus>();
  const name = user.companyInfo?.name ?? user.realname;
  return (
    <section className={`desk ${theme}`} aria-label={name}>
      <div className="desk-head">
        <h2 className="title">{name}</h2>
        <button onClick={() => void api.accounts.passwordStatus().then(setAccount)}>
          修改密码
        </button>
      </div>
      <BioparkProvider
        theme={theme}
        tokens={brand[theme]}
        wording={wording}
        density="compact"
        popupContainer={popups}
        resolveFile={api.files.view}
      >
        <h3 className="title">水费</h3>
        <WaterBills api={api} />
        <h3 className="title">实验室预约</h3>
        <LabBookings api={api} />
        <h3 className="title">上传资料</h3>
        <UploadSlot upload={api.files.upload} />
        {account && (
          <SmsPasswordDialog
            account={account}
            onSendCode={api.accounts.sendPasswordCode}
            onSubmit={api.accounts.changePassword}
            onClose={() => setAccount(undefined)}
          />
        )}
      </BioparkProvider>
    </section>
  );
}
