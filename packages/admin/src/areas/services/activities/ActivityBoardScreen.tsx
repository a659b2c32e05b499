import type { PublishedActivityQuery } from '@biopark/domain/internal';
import { ActivityBoard } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useUser } from '../../../app/session/user.ts';
import { usePitching } from '../roadshows/usePitching.ts';

export function ActivityBoardScreen({ kind }: Pick<PublishedActivityQuery, 'kind'>) {
  const { activities } = useApi();
  const { companyInfo, realname, phone } = useUser();
  return (
    <ActivityBoard
      {...useList(
        `activities/${kind ?? 'published'}`,
        (query: PublishedActivityQuery, options) =>
          activities.published({ ...query, kind }, options),
        { title: '', show: '' },
      )}
      {...usePitching()}
      guest={{ companyName: companyInfo?.name, contacts: realname, tel: phone ?? undefined }}
      loadDetail={activities.publishedDetail}
      {...(useInPark() && { onSignUp: activities.signUp, onCancelSignUp: activities.cancelSignUp })}
    />
  );
}
