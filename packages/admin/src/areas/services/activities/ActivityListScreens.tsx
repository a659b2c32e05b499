import { ActivityReview, OwnActivities } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useMay } from '../../../app/session/user.ts';

const filters = { title: '', isCheck: '', screenDate: '' } as const;

function useRecords() {
  const { activities } = useApi();
  return {
    loadDetail: activities.detail,
    loadSignUps: activities.signUps,
    onCallOff: useInPark() ? activities.callOff : undefined,
    onExportSignUps: activities.exportSignUps,
    onExportIdNumbers: useMay('activities.idNumbers') ? activities.exportIdNumbers : undefined,
  };
}

export function ActivityAuditScreen() {
  const { activities } = useApi();
  return (
    <ActivityReview
      {...useList('activities/audit', activities.list, filters)}
      {...useRecords()}
      onDecide={activities.decide}
      onExport={activities.export}
    />
  );
}

export function OwnActivitiesScreen() {
  const { activities } = useApi();
  return (
    <OwnActivities
      {...useList('activities/own', activities.own, filters)}
      {...useRecords()}
      onSubmit={useInPark() ? activities.add : undefined}
    />
  );
}
