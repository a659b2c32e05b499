import type { ApiClient } from '@biopark/api-client';
import { HazardList, InspectionTable } from '@biopark/ui';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { usePendingCounts } from '../../../app/session/usePendingCounts.ts';
import { useInPark } from '../../../app/session/user.ts';

const filters = { searchWords: '', companyId: '', stage: '', dangerType: '' } as const;

const review = ({ hazards }: ApiClient) => ({
  loadHazard: hazards.detail,
  reviewing: { onAccept: hazards.accept, onReturn: hazards.sendBack },
});

export function InspectionScreen() {
  const api = useApi();
  const { inspections } = api;
  return (
    <InspectionTable
      {...useList('inspections', inspections.list, filters)}
      {...review(api)}
      editing={{
        onAdd: inspections.add,
        onEdit: inspections.edit,
        loadInspection: inspections.detail,
        searchCompanies: companySearch(api),
        upload: api.files.upload,
      }}
      onDelete={inspections.delete}
      onRestore={inspections.restore}
      onImport={inspections.import}
      onExport={inspections.export}
      onDownloadTemplate={inspections.template}
    />
  );
}

export function HazardReviewScreen() {
  const api = useApi();
  const counts = usePendingCounts().data;
  return (
    <HazardList
      {...useList('hazards', api.hazards.list, { ...filters, stage: 'answered' })}
      {...review(api)}
      counts={{ answered: counts?.hazardProofs, overdue: counts?.overdueHazards }}
    />
  );
}

export function OwnHazardScreen() {
  const { hazards, files } = useApi();
  return (
    <HazardList
      {...useList('ownHazards', hazards.own, { stage: 'owed' })}
      loadHazard={hazards.ownDetail}
      own
      answering={useInPark() ? { onAnswer: hazards.answer, upload: files.upload } : undefined}
      counts={{ owed: usePendingCounts().data?.myHazards }}
    />
  );
}
