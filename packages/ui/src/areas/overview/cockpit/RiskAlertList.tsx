import {
  formatInstant,
  type Page,
  type RiskAcknowledgement,
  type RiskAlert,
  type RiskAlertQuery,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { MaybeLink, type LinkToPath } from './boardParts.tsx';
import { kindOptions, levelOptions, riskColumns } from './riskParts.tsx';

const AcknowledgeDialog = onDemand(
  async () => (await import('./riskDialogs.tsx')).AcknowledgeDialog,
);

export interface RiskAlertListProps extends ListProps<Page<RiskAlert>, RiskAlertQuery> {
  /** Makes the link from an alert to the rows behind it. */
  linkTo: LinkToPath;
  /** Records that somebody has seen to an alert. */
  onAcknowledge(acknowledgement: RiskAcknowledgement): Promise<unknown>;
}

const filters: FilterField<RiskAlertQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称' },
  { kind: 'select', name: 'kind', label: '类型', options: kindOptions },
  { kind: 'select', name: 'level', label: '级别', options: levelOptions },
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: [
      { value: 'open', label: '待确认' },
      { value: 'acknowledged', label: '已确认' },
    ],
  },
];

const columnsWith = (linkTo: LinkToPath): Column<RiskAlert>[] => [
  ...riskColumns,
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
  {
    id: 'summary',
    header: '预警内容',
    kind: 'prose',
    cell: (row) => <MaybeLink to={linkTo(row.link)}>{row.summary}</MaybeLink>,
  },
  {
    id: 'state',
    header: '确认情况',
    kind: 'prose',
    cell: ({ acknowledgement: seen }) =>
      seen ? (
        <>
          <div>{seen.note}</div>
          <Muted>
            {seen.by} · {formatInstant(seen.at)}
          </Muted>
        </>
      ) : (
        <Tag tone="info">待确认</Tag>
      ),
  },
];

/** What meets a warning rule now. An alert goes when its cause does. */
export function RiskAlertList(props: RiskAlertListProps) {
  const { linkTo, onAcknowledge } = props;
  const list = useListController(props);
  const columns = useMemo(() => columnsWith(linkTo), [linkTo]);
  const acknowledge: Action<RiskAlert> = {
    label: '确认',
    when: (alert) => !alert.acknowledgement,
    dialog: (alert, { onClose }) => (
      <AcknowledgeDialog alert={alert} onSubmit={onAcknowledge} onClose={onClose} />
    ),
  };
  return (
    <RecordList
      list={list}
      label="风险预警"
      columns={columns}
      filters={filters}
      steps={[acknowledge]}
    />
  );
}
