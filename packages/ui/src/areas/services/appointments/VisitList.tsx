import {
  describeVisitPlaces,
  type AppointmentHistory,
  type ListEntry,
  type NewVisit,
  type Visit,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { useParkLists } from '../../../foundation/host/useParkLists.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import type { ReviewKind } from '../../../patterns/workflow/ReviewList.tsx';
import { appointmentColumns as shared } from './appointmentColumns.tsx';
import { AppointmentDetailView } from './AppointmentDetailView.tsx';
import { AppointmentList, appointmentReview } from './AppointmentList.tsx';
import type { AppointmentsProps } from './appointmentProps.ts';

const VisitDialog = onDemand(async () => (await import('./VisitDialog.tsx')).VisitDialog);

export type VisitListProps = AppointmentsProps<Visit, NewVisit>;

const factsWith = (places: readonly ListEntry[]): Column<Visit>[] => [
  { id: 'date', sortBy: 'visitDate', header: '参观日期', cell: (row) => row.visitDate },
  {
    id: 'visitors',
    sortBy: 'visitorsNum',
    header: '参观人数',
    kind: 'number',
    cell: (row) => row.visitorsNum,
  },
  { id: 'outside', header: '来自市外', cell: (row) => (row.whetherOutsideCity ? '是' : '否') },
  {
    id: 'places',
    header: '参观意向',
    kind: 'prose',
    cell: (row) => describeVisitPlaces(places, row.intentionVisit),
  },
  { id: 'purpose', header: '参观目的', kind: 'prose', cell: (row) => row.visitPurpose },
];

function columnsWith(facts: Column<Visit>[]) {
  const pending = [
    shared.company,
    shared.state,
    shared.contacts,
    shared.tel,
    ...facts,
    shared.createTime,
  ];
  return { 1: pending, 2: [...pending, shared.checkTime, shared.opinion] };
}

const kindWith = (facts: Column<Visit>[]): ReviewKind<Visit, Visit & AppointmentHistory> => ({
  ...appointmentReview,
  detailTitle: '参观预约详情',
  labelOf: (row) => `${row.companyName}，${row.visitDate} 参观，${row.visitorsNum} 人`,
  renderDetail: (visit) => (
    <AppointmentDetailView
      appointment={visit}
      facts={facts.map((column) => ({
        label: column.header,
        value: column.cell(visit),
        wide: column.kind === 'prose',
      }))}
    />
  ),
});

/** Visits to the park: a reviewer's queue with `onDecide`, a company's own list with `onAdd`. */
export function VisitList(props: VisitListProps) {
  const { visitPlaces } = useParkLists();
  const [kind, columns] = useMemo(() => {
    const facts = factsWith(visitPlaces);
    return [kindWith(facts), columnsWith(facts)] as const;
  }, [visitPlaces]);
  return (
    <AppointmentList
      {...props}
      label="参观预约"
      kind={kind}
      tabColumns={columns}
      renderAddDialog={(dialog) => <VisitDialog {...dialog} />}
    />
  );
}
