import {
  isParkWide,
  type AppointmentHistory,
  type AppointmentQuery,
  type Decision,
  type Page,
} from '@biopark/domain/internal';
import { LabBookingList, VisitList, type AppointmentsProps } from '@biopark/ui';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { usePendingCounts } from '../../../app/session/usePendingCounts.ts';
import { useInPark, useUser } from '../../../app/session/user.ts';
import { WithParkLists } from '../../../app/session/WithParkLists.tsx';

type Variant = 'review' | 'booking';

interface Calls<Row, Draft> {
  list(query: AppointmentQuery, options: { signal: AbortSignal }): Promise<Page<Row>>;
  detail(id: string): Promise<NoInfer<Row> & AppointmentHistory>;
  decide(id: string, decision: Decision): Promise<unknown>;
  add(draft: Draft): Promise<unknown>;
  cancel(id: string): Promise<unknown>;
  export(filters: AppointmentQuery): Promise<File>;
}

function useAppointments<Row, Draft>(
  queue: 'visits' | 'labs',
  calls: Calls<Row, Draft>,
  variant: Variant,
): AppointmentsProps<Row, Draft> {
  const api = useApi();
  const { roles, companyInfo, realname, phone } = useUser();
  const pendingCount = usePendingCounts().data?.[queue];
  const list = useList(queue, calls.list, {
    checkState: 1,
    tel: '',
    screenDate: '',
    appointmentDate: '',
    companyName: '',
    companyId: '',
  });
  const forAnyCompany = isParkWide(
    roles.map(({ id }) => id),
    'appointments.book',
  );
  return {
    ...list,
    loadDetail: calls.detail,
    onAdd: useInPark() ? calls.add : undefined,
    onExport: calls.export,
    // A reviewer rejects what is pending, and cancels only what has been approved.
    onCancel: variant === 'booking' || list.query?.checkState === 2 ? calls.cancel : undefined,
    ...(variant === 'review' && { onDecide: calls.decide, pendingCount }),
    ...(forAnyCompany || !companyInfo
      ? { searchCompanies: companySearch(api) }
      : { ownCompany: companyInfo, defaultContact: { contacts: realname, tel: phone ?? '' } }),
  };
}

function VisitScreen({ variant }: { variant: Variant }) {
  const { visits } = useApi();
  return (
    <WithParkLists>
      <VisitList {...useAppointments('visits', visits, variant)} />
    </WithParkLists>
  );
}

function LabScreen({ variant }: { variant: Variant }) {
  const { labs, files } = useApi();
  return (
    <WithParkLists>
      <LabBookingList
        {...useAppointments('labs', labs, variant)}
        {...(variant === 'review' && { onSetReport: labs.setReport, upload: files.upload })}
        findClashes={labs.clashes}
        onDownloadReport={files.download}
      />
    </WithParkLists>
  );
}

export const VisitReviewScreen = () => <VisitScreen variant="review" />;
export const VisitBookingScreen = () => <VisitScreen variant="booking" />;
export const LabReviewScreen = () => <LabScreen variant="review" />;
export const LabBookingScreen = () => <LabScreen variant="booking" />;
