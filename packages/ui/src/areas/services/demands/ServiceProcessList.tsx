import {
  demandKinds,
  formatInstant,
  type Page,
  type ServiceProcess,
  type ServiceProcessEdit,
  type ServiceProcessQuery,
} from '@biopark/domain/internal';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';

const ProcessDialog = onDemand(async () => (await import('./stepDialogs.tsx')).ProcessDialog);

export interface ServiceProcessListProps extends ListProps<
  Page<ServiceProcess>,
  ServiceProcessQuery
> {
  /** After it the host supplies the new `page`. */
  onEdit(process: ServiceProcessEdit): Promise<unknown>;
  /** Shows the kind's demands that are being worked on. */
  onShowProgress(kind: ServiceProcess['id']): void;
}

const columns: Column<ServiceProcess>[] = [
  { id: 'kind', header: '需求类别', cell: ({ id }) => demandKinds[id].label },
  {
    id: 'steps',
    header: '服务环节',
    kind: 'prose',
    cell: ({ steps }) => steps.join(' → ') || <Muted>不设环节，受理后直接办结</Muted>,
  },
  { id: 'working', header: '处理中（项）', kind: 'number', cell: (row) => row.working },
  {
    id: 'edited',
    sortBy: 'editedAt',
    header: '最近修改',
    cell: ({ editedAt, editedBy }) => editedAt && `${editedBy} ${formatInstant(editedAt)}`,
  },
];

/** The steps of each kind of service, and the way to the demands that are on them. */
export function ServiceProcessList(props: ServiceProcessListProps) {
  const list = useListController(props);
  const steps: Actions<ServiceProcess> = [
    {
      label: '设置环节',
      dialog: (process, { onClose }) => (
        <ProcessDialog process={process} onEdit={props.onEdit} onClose={onClose} />
      ),
    },
    { label: '查看进度', run: ({ id }) => props.onShowProgress(id) },
  ];
  return <RecordList list={list} label="各类服务的环节" columns={columns} steps={steps} />;
}
