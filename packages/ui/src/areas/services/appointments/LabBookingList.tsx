import {
  entryName,
  type AppointmentHistory,
  type LabBooking,
  type LabReportChange,
  type ListEntry,
  type NewLabBooking,
} from '@biopark/domain/internal';
import { useMemo, useState } from 'react';
import { useParkLists } from '../../../foundation/host/useParkLists.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { saveFetched } from '../../../patterns/files/DownloadButton.tsx';
import { foldable } from '../../../patterns/list/foldable.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import type { ReviewKind } from '../../../patterns/workflow/ReviewList.tsx';
import { appointmentColumns as shared } from './appointmentColumns.tsx';
import { AppointmentList, appointmentReview } from './AppointmentList.tsx';
import type { AppointmentsProps } from './appointmentProps.ts';
import type { FindLabClashes } from './ClashNotice.tsx';
import { LabDetailView } from './LabDetailView.tsx';

const LabDialog = onDemand(async () => (await import('./LabDialog.tsx')).LabDialog);
const LabChecklistDialog = onDemand(
  async () => (await import('./LabChecklistDialog.tsx')).LabChecklistDialog,
);
const LabReportDialog = onDemand(
  async () => (await import('./LabReportDialog.tsx')).LabReportDialog,
);

export interface LabBookingListProps extends AppointmentsProps<LabBooking, NewLabBooking> {
  /** Lets the 新增 dialog warn of a time that is taken. */
  findClashes?: FindLabClashes;
  /** Attaches, replaces or withdraws an approved booking's report. It needs `upload`. */
  onSetReport?(change: LabReportChange): Promise<unknown>;
  /** Stores one file, such as `api.files.upload`. */
  upload?: UploadFile;
  /** Fetches a report by its file's id. Without it there is no 下载报告. Keep its identity. */
  onDownloadReport?(fileId: string): Promise<File>;
}

function columnsWith(labs: readonly ListEntry[], showChecklist: (row: LabBooking) => void) {
  const all: Column<LabBooking>[] = [
    shared.company,
    shared.state,
    {
      id: 'lab',
      sortBy: 'appointmentType',
      header: '申请类型',
      cell: (row) => entryName(labs, row.appointmentType),
    },
    {
      id: 'period',
      sortBy: 'usagePeriod',
      header: '预约时间',
      cell: (row) => foldable(row.usagePeriod),
    },
    {
      id: 'services',
      header: '需求意向',
      cell: (row) => (
        <Button variant="link" onClick={() => showChecklist(row)}>
          查看
        </Button>
      ),
    },
    shared.contacts,
    shared.tel,
    shared.username,
    shared.createTime,
    shared.checkTime,
    shared.opinion,
  ];
  return { 1: all, 2: all };
}

const kindWith = (
  labs: readonly ListEntry[],
): ReviewKind<LabBooking, LabBooking & AppointmentHistory> => ({
  ...appointmentReview,
  detailTitle: '实验室预约详情',
  labelOf: (row) =>
    `${row.companyName}，${row.usagePeriod} ${entryName(labs, row.appointmentType)}`,
  renderDetail: (booking) => <LabDetailView booking={booking} />,
});

/** Laboratory bookings: a reviewer's queue with `onDecide`, a company's own list with `onAdd`. */
export function LabBookingList({
  findClashes,
  onSetReport,
  upload,
  onDownloadReport,
  ...props
}: LabBookingListProps) {
  const [inspected, setInspected] = useState<LabBooking>();
  const { labs } = useParkLists();
  const columns = useMemo(() => columnsWith(labs, setInspected), [labs]);
  const kind = useMemo(() => kindWith(labs), [labs]);
  const steps: Actions<LabBooking> = [
    onDownloadReport && {
      id: 'downloadReport',
      label: '下载报告',
      when: (row) => row.report,
      run: ({ report }) => report && saveFetched(onDownloadReport(report.id)),
    },
    onSetReport && {
      id: 'uploadReport',
      label: ({ report }) => (report ? '更换报告' : '上传报告'),
      when: (row) => row.isCheck === 1 && !row.cancelTime,
      dialog: (booking, { onClose }) => (
        <LabReportDialog booking={booking} upload={upload} onSave={onSetReport} onClose={onClose} />
      ),
    },
  ];
  return (
    <>
      <AppointmentList
        {...props}
        label="实验室预约"
        kind={kind}
        tabColumns={columns}
        steps={steps}
        renderAddDialog={(dialog) => <LabDialog {...dialog} findClashes={findClashes} />}
      />
      {inspected && (
        <LabChecklistDialog booking={inspected} onClose={() => setInspected(undefined)} />
      )}
    </>
  );
}
