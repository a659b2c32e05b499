import { ActivityBoard } from '@biopark/ui';
import { useList } from '../lists/useList.ts';
import { useOpenedInUrl } from '../lists/useOpenedInUrl.ts';
import { useApi } from '../session/connection.ts';
import { useUser } from '../session/user.ts';

export function ActivityBoardScreen() {
  const { activities } = useApi();
  const { companyInfo, realname, phone } = useUser();
  return (
    <ActivityBoard
      {...useList('activities/published', activities.published, { title: '', show: '' })}
      {...useOpenedInUrl()}
      guest={{ companyName: companyInfo?.name, contacts: realname, tel: phone ?? undefined }}
      loadDetail={activities.publishedDetail}
      onSignUp={activities.signUp}
      onCancelSignUp={activities.cancelSignUp}
    />
  );
}
