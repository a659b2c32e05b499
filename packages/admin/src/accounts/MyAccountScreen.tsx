import { FailureView, MyAccount, Skeleton } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { useApi } from '../session/useApi.ts';
import { useConnection, USER_KEY } from '../session/connection.ts';
import { joinableCompanies } from './joinableCompanies.ts';
import { PasswordDialog } from './PasswordDialog.tsx';
import { useUser } from '../session/user.ts';

export function MyAccountScreen() {
  const api = useApi();
  const { queries } = useConnection();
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

  // An approval or an accepted invitation also changes the menu.
  const knownCompany = useUser().companyInfo?.id;
  const moved = own !== undefined && own.company?.id !== knownCompany;
  useEffect(() => {
    if (moved) void queries.invalidateQueries({ queryKey: [USER_KEY] });
  }, [moved, queries]);

  if (!own) return error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton />;
  return (
    <>
      <MyAccount
        own={own}
        onChangePassword={() => setChangingPassword(true)}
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
