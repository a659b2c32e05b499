import {
  DEMAND_KINDS,
  demandKinds,
  demandParticularsOf,
  demandReviewLabels,
  demandStateLabels,
  demandTypeLabel,
  demandTypes,
  finishedStepCount,
  formatInstant,
  type Demand,
  type DemandKind,
  type DemandQuery,
  type DemandState,
  type ParkLists,
} from '@biopark/domain/internal';
import { Excerpt } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { ReviewStateTag } from '../../../patterns/workflow/ReviewStateTag.tsx';

const tones: Record<DemandState, Tone> = {
  waiting: 'warning',
  working: 'info',
  done: 'success',
  rejected: 'danger',
  withdrawn: 'neutral',
};

export const DemandStateTag = ({ state }: { state: DemandState }) => (
  <Tag tone={tones[state]}>{demandStateLabels[state] ?? '未知'}</Tag>
);

/** The detail has the whole text. */

/** The state, over who works on the demand and how far they are. */
function standingOf(demand: Demand) {
  const { state, assignee, steps } = demand;
  const progress = steps.length > 0 && `${finishedStepCount(demand)}/${steps.length}`;
  const detail = state === 'working' && [assignee?.name, progress].filter(Boolean).join(' · ');
  return <TwoLines first={<DemandStateTag state={state} />} second={detail} />;
}

/** What is asked, over the date that presses. */
function requestOf(demand: Demand) {
  const date = demandParticularsOf(demand.kind).find(({ type }) => type === 'date');
  return (
    <TwoLines
      first={<Excerpt>{demand.serviceDemand}</Excerpt>}
      second={date && `${date.label} ${demand[date.name]}`}
    />
  );
}

const only = <Item,>(condition: unknown, item: Item): Item[] => (condition ? [item] : []);

/** Without a kind, the columns of the list of all kinds. */
export function demandColumns(
  kind: DemandKind | undefined,
  withCompany: boolean,
  lists: ParkLists,
): Column<Demand>[] {
  const typeHeader = kind && demandTypes[kind]?.header;
  // A list with service steps has more actions, and makes room by putting the contact under the company.
  const crowded = withCompany && !(kind && (demandKinds[kind].assured || typeHeader));
  return [
    ...only<Column<Demand>>(!kind, {
      id: 'kind',
      header: '需求类别',
      cell: (row) => demandKinds[row.kind].label,
    }),
    ...only<Column<Demand>>(withCompany, {
      id: 'companyName',
      header: '企业名称',
      kind: 'prose',
      cell: (row) =>
        crowded ? (
          <TwoLines first={row.companyName} second={`${row.contacts} ${row.tel}`} />
        ) : (
          row.companyName
        ),
    }),
    ...only(typeHeader, {
      id: 'type',
      header: typeHeader ?? '',
      cell: (row: Demand) => demandTypeLabel(row, lists),
    }),
    ...only<Column<Demand>>(!crowded, {
      id: 'contacts',
      header: '联系人',
      cell: (row) => row.contacts,
    }),
    ...only<Column<Demand>>(!crowded, { id: 'tel', header: '联系电话', cell: (row) => row.tel }),
    {
      id: 'serviceDemand',
      header: '服务需求',
      kind: 'prose',
      cell: requestOf,
    },
    { id: 'createTime', header: '提交时间', cell: (row) => formatInstant(row.createTime) },
    ...only<Column<Demand>>(kind && demandKinds[kind].reviewed, {
      id: 'isCheck',
      header: '审核状态',
      cell: ({ isCheck }) =>
        isCheck === null ? null : <ReviewStateTag state={isCheck} labels={demandReviewLabels} />,
    }),
    { id: 'state', header: '办理状态', cell: standingOf },
  ];
}

export function demandFilters(
  kind: DemandKind | undefined,
  withCompany: boolean,
): FilterField<DemandQuery>[] {
  const states = Object.entries(demandStateLabels)
    .filter(([state]) => state !== 'rejected' || !kind || !demandKinds[kind].assured)
    .map(([value, label]) => ({ value, label }));
  return [
    ...only<FilterField<DemandQuery>>(withCompany, {
      kind: 'text',
      name: 'companyName',
      label: '企业名称',
      clears: 'companyId',
    }),
    ...only<FilterField<DemandQuery>>(!kind, {
      kind: 'select',
      name: 'kind',
      label: '需求类别',
      options: DEMAND_KINDS.map((value) => ({ value, label: demandKinds[value].label })),
    }),
    {
      kind: 'select',
      name: 'state',
      label: '办理状态',
      options: [{ value: 'open', label: '未办结' }, ...states],
    },
    ...only<FilterField<DemandQuery>>(withCompany, {
      kind: 'select',
      name: 'assignee',
      label: '经办人',
      options: [
        { value: 'me', label: '指派给我' },
        { value: 'none', label: '未指派' },
      ],
    }),
    { kind: 'date', name: 'screenDate', label: '提交日期' },
  ];
}
