import type {
  CompanyInvitation,
  InvitationAnswer,
  JoinRequest,
  OwnAccount,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Inline, Muted, Spread } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { registrationFacts } from './registrationColumns.tsx';
import { TitledCard } from './TitledCard.tsx';

const JoinDialog = onDemand(async () => (await import('./JoinDialog.tsx')).JoinDialog);

/** What a user without a company can do about it. */
export interface JoinCompanyCallbacks {
  /** Finds the company to ask. */
  searchCompanies: SearchOptions;
  /** Files a request to join, also after a rejection. */
  onAskToJoin(request: JoinRequest): Promise<unknown>;
  /** Takes a pending request back. */
  onWithdraw(request: { id: string }): Promise<unknown>;
  /** Accepts or declines a company's invitation. */
  onAnswerInvitation(answer: InvitationAnswer): Promise<unknown>;
  /** Offers 申请企业入驻, for a company that is not in the park yet. */
  onSettle?(): void;
}

export function JoinCompanyCard({
  own: { request, invitations },
  searchCompanies,
  onAskToJoin,
  onWithdraw,
  onAnswerInvitation,
  onSettle,
}: JoinCompanyCallbacks & { own: OwnAccount }) {
  const { toast, confirm, attempt } = useFeedback();
  const [asking, setAsking] = useState(false);

  async function answer({ company }: CompanyInvitation, accept: boolean) {
    if (await attempt(() => onAnswerInvitation({ companyId: company.id, accept })))
      toast(accept ? `已加入${company.name}` : '已谢绝邀请');
  }
  async function withdraw(id: string) {
    if (
      (await confirm({ message: '确定撤回该申请吗？' })) &&
      (await attempt(() => onWithdraw({ id })))
    )
      toast('已撤回');
  }

  return (
    <TitledCard title="加入企业">
      {invitations.map((invitation) => (
        <Alert key={invitation.company.id}>
          <Spread>
            <span>
              {invitation.invitedBy}邀请您加入{invitation.company.name}，担任
              {invitation.roles.map(({ roleName }) => roleName).join('、')}。
            </span>
            <Inline>
              <Button onClick={() => answer(invitation, false)}>谢绝</Button>
              <Button onClick={() => answer(invitation, true)}>接受</Button>
            </Inline>
          </Spread>
        </Alert>
      ))}
      {request && request.isCheck !== 1 ? (
        <Descriptions
          items={registrationFacts(request).filter(({ id }) => id !== 'name' && id !== 'phone')}
        />
      ) : (
        <Muted>您还不属于任何企业。企业已在园区的，请申请加入；尚未入驻的，请先申请入驻。</Muted>
      )}
      <Inline>
        {request?.isCheck === 0 ? (
          <Button onClick={() => withdraw(request.id)}>撤回申请</Button>
        ) : (
          <>
            <Button variant="primary" onClick={() => setAsking(true)}>
              {request?.isCheck === -1 ? '重新申请' : '申请加入企业'}
            </Button>
            {onSettle && <Button onClick={() => onSettle()}>申请企业入驻</Button>}
          </>
        )}
      </Inline>

      {asking && (
        <JoinDialog search={searchCompanies} onAsk={onAskToJoin} onClose={() => setAsking(false)} />
      )}
    </TitledCard>
  );
}
