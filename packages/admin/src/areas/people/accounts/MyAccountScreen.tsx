import { FailureView, MyAccount, Skeleton } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark } from '../../../app/session/user.ts';
import { joinableCompanies } from './joinableCompanies.ts';
import { PasswordDialog } from './PasswordDialog.tsx';

export function MyAccountScreen() {
  const api = useApi();
  const inPark = useInPark();
  const { ownAccount } = api;
  const navigate = useNavigate();
  const [changingPassword, setChangingPassword] = useState(false);
  const {
    data: own,
    error,
    refetch,
  } = useQuery({
    queryKey: ['ownAccount'],
    queryFn: ({ signal }) => ownAccount.get({ signal }),
  });

  if (!own) return error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton />;
  return (
    <>
      <MyAccount
        own={own}
        onChangePassword={() => setChangingPassword(true)}
        onRename={ownAccount.rename}
        onLeaveCompany={inPark ? undefined : ownAccount.leaveCompany}
        searchCompanies={joinableCompanies(api.accounts)}
        onAskToJoin={ownAccount.askToJoin}
        onWithdraw={ownAccount.withdraw}
        onAnswerInvitation={ownAccount.answerInvitation}
        onSettle={() => void navigate('/enterPark')}
      />
      {changingPassword && (
        <PasswordDialog forced={false} onClose={() => setChangingPassword(false)} />
      )}
    </>
  );
}
