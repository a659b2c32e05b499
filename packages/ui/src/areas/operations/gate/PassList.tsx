import {
  passStateLabels,
  passTypes,
  passWindowText,
  type GatePass,
  type GatePassDetail,
  type GatePassQuery,
  type Page,
} from '@biopark/domain/internal';
import { Inline, Muted } from '../../../foundation/primitives/layout.ts';
import { TabStrip } from '../../../foundation/primitives/TabStrip.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ListAdaptations } from '../../../patterns/list/adaptations.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import {
  ReviewedRecords,
  type ReviewCallbacks,
  type ReviewKind,
} from '../../../patterns/workflow/ReviewList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
import { PassDetailView } from './PassDetailView.tsx';
import type { PassRequestProps } from './PassFormDialog.tsx';
import { ControlTags, passLabel, PassStateTag, passTypeTabs } from './passParts.tsx';

const PassFormDialog = onDemand(async () => (await import('./PassFormDialog.tsx')).PassFormDialog);

export interface PassListProps
  extends
    ListProps<Page<GatePass>, GatePassQuery>,
    ListAdaptations<GatePass>,
    ReviewCallbacks<GatePassDetail>,
    OpenedRecordProps,
    PassRequestProps {
  /** Takes back a pass that has not been used. Without it there is no 撤回. */
  onWithdraw?(id: string): Promise<unknown>;
}

const tabs = [{ id: 'all' as const, label: '全部' }, ...passTypeTabs];

const ownFilters: FilterField<GatePassQuery>[] = [
  { kind: 'text', name: 'keyword', label: '车牌/证号/姓名' },
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: Object.entries(passStateLabels).map(([value, label]) => ({ value, label })),
  },
];

const staffFilters: FilterField<GatePassQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称' },
  ...ownFilters,
];

const staffColumns: Column<GatePass>[] = [
  {
    id: 'passNumber',
    header: '通行证',
    cell: (row) => (
      <>
        <div>{passTypes[row.formType].label}</div>
        <Inline>
          <Muted>{row.passNumber}</Muted>
          <ControlTags things={row.things} />
        </Inline>
      </>
    ),
  },
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
  { id: 'plateNumber', header: '车牌号', cell: (row) => row.plateNumber },
  {
    id: 'contacts',
    header: '联系人',
    cell: (row) => <TwoLines first={row.contacts} second={row.tel} />,
  },
  { id: 'window', sortBy: 'validFrom', header: '通行时段', kind: 'prose', cell: passWindowText },
  {
    id: 'state',
    header: '状态',
    cell: (row) => (
      <Inline>
        <PassStateTag state={row.state} />
        {row.refusal && <Tag tone="danger">门岗拒绝</Tag>}
      </Inline>
    ),
  },
];

const ownColumns = staffColumns.filter(({ id }) => id !== 'companyName');

const kind: ReviewKind<GatePass, GatePassDetail> = {
  detailTitle: '通行申请详情',
  isPending: (row) => row.state === 'pending',
  labelOf: passLabel,
  renderDetail: (detail) => <PassDetailView pass={detail} />,
};

/** Requests for the four kinds of pass: a company's own with `ownCompany`, or all for a reviewer. */
export function PassList(props: PassListProps) {
  const { ownCompany, onAdd, onWithdraw, onDecide } = props;
  const list = useListController(props);
  const { formType = 'all' } = list.query;
  const form = (onClose: () => void, copied?: GatePass) => (
    <PassFormDialog
      request={props}
      formType={formType === 'all' ? 'cmt' : formType}
      copied={copied}
      onClose={onClose}
    />
  );
  const steps: Actions<GatePass> = [
    onAdd && {
      id: 'again',
      label: onDecide ? '重新开具' : '再次申请',
      when: (pass) => !onDecide || (pass.formType === 'cmt' && pass.withdrawalReason),
      dialog: (pass, { onClose }) => form(onClose, pass),
    },
    onWithdraw && {
      id: 'withdraw',
      label: '撤回',
      danger: true,
      when: ({ state }) => state === 'approved' || (state === 'pending' && !onDecide),
      confirm: (pass) => ({ message: '撤回后门岗将不再放行，是否撤回?', detail: passLabel(pass) }),
      run: ({ id }) => onWithdraw(id),
      done: '已撤回',
    },
  ];
  return (
    <TabStrip
      label="通行类型"
      tabs={tabs}
      value={formType}
      onValueChange={(next) => list.filter({ formType: next })}
    >
      <ReviewedRecords
        adapt={props}
        {...detailOf(props)}
        list={list}
        label="通行申请"
        kind={kind}
        columns={ownCompany ? ownColumns : staffColumns}
        filters={ownCompany ? ownFilters : staffFilters}
        steps={steps}
        onDecide={onDecide}
        adding={onAdd && { label: ownCompany ? '申请通行' : '代企业申请', dialog: form }}
      />
    </TabStrip>
  );
}
