import type { HazardStage, ListedHazard, Page, SafetyQuery } from '@biopark/domain/internal';
import { TabStrip } from '../../../foundation/primitives/TabStrip.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { companyFilter, deadlineOf, HazardStateTag, typeFilter } from './hazardParts.tsx';
import { hazardSteps, type HazardStepProps } from './hazardSteps.tsx';

export interface HazardListProps
  extends ListProps<Page<ListedHazard>, SafetyQuery>, HazardStepProps {
  /** Shown beside the tabs. @default none */
  counts?: Partial<Record<HazardStage, number>>;
  /** Whether the list is one company's own. @default true with `answering` */
  own?: boolean;
}

const tabLabels: Record<HazardStage, string> = {
  owed: '待整改',
  overdue: '已逾期',
  answered: '待复查',
  rectified: '已整改',
  clear: '无问题',
};

const hazardColumns: Column<ListedHazard>[] = [
  { id: 'dangerDesc', header: '隐患问题', kind: 'prose', cell: (row) => row.dangerDesc },
  { id: 'dangerType', header: '隐患类型', cell: (row) => row.dangerType },
  { id: 'checkTime', header: '检查日期', cell: (row) => row.checkTime },
  { id: 'correctDeadline', header: '整改期限', cell: deadlineOf },
  { id: 'state', header: '整改状态', cell: (row) => <HazardStateTag state={row.state} /> },
];

interface View {
  tabs: [HazardStage, ...HazardStage[]];
  columns: Column<ListedHazard>[];
}

const forCompany: View = {
  tabs: ['owed', 'overdue', 'answered', 'rectified'],
  columns: hazardColumns,
};

const forPark: View = {
  tabs: ['answered', 'overdue', 'owed', 'rectified'],
  columns: [
    { id: 'companyName', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
    ...hazardColumns,
  ],
};

/**
 * Hazards by where they stand. A company's own list starts at 待整改, and the park's at 待复查.
 */
export function HazardList(props: HazardListProps) {
  const { own = props.answering !== undefined } = props;
  const { tabs, columns } = own ? forCompany : forPark;
  const list = useListController({ defaultQuery: { stage: tabs[0] }, ...props });
  const stage = list.query.stage ?? tabs[0];
  return (
    <TabStrip
      label="整改状态"
      tabs={tabs.map((id) => ({ id, label: tabLabels[id], count: props.counts?.[id] }))}
      value={stage}
      onValueChange={(next) => list.filter({ stage: next })}
    >
      <RecordList
        {...hazardSteps(props)}
        list={list}
        label={`${tabLabels[stage] ?? '全部'}的隐患`}
        columns={columns}
        filters={own ? undefined : [companyFilter, typeFilter]}
      />
    </TabStrip>
  );
}
