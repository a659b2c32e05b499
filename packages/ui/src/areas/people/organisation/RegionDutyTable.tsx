import type { RegionDuty, RegionDutyEdit, StaffMember } from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { ShortList, type ShortListProps } from '../../../patterns/list/ShortList.tsx';

const StewardDialog = onDemand(async () => (await import('./dialogs.tsx')).StewardDialog);

export interface RegionDutyTableProps extends ShortListProps<RegionDuty> {
  /** Asked each time the dialog opens. */
  loadStaff(): Promise<StaffMember[]>;
  /** After it the host supplies the new `rows`. */
  onEdit(edit: RegionDutyEdit): Promise<unknown>;
}

const stewardsOf = ({ stewards }: RegionDuty) =>
  stewards
    .map(({ realname, phone }) => (phone ? `${realname}（${phone}）` : realname))
    .join('、') || <Tag tone="warning">未设置</Tag>;

/** The park's regions, and the staff who answer for each. */
export function RegionDutyTable({ loadStaff, onEdit, ...list }: RegionDutyTableProps) {
  const { attempt } = useFeedback();
  const [form, setForm] = useState<{ duty: RegionDuty; staff: StaffMember[] }>();
  const columns: Column<RegionDuty>[] = [
    { id: 'region', header: '区域', cell: (row) => row.id },
    { id: 'rooms', header: '房间（间）', kind: 'number', cell: (row) => row.rooms },
    { id: 'companies', header: '企业（家）', kind: 'number', cell: (row) => row.companies },
    { id: 'stewards', header: '负责人', kind: 'prose', cell: stewardsOf },
    {
      id: 'actions',
      header: '操作',
      cell: (duty) => (
        <Button
          variant="link"
          onClick={() => attempt(async () => setForm({ duty, staff: await loadStaff() }))}
        >
          设置负责人
        </Button>
      ),
    },
  ];
  return (
    <>
      <ShortList {...list} label="区域负责人" columns={columns} />
      {form && (
        <Renewable
          record={form.duty}
          from={{ page: list.rows && { rows: list.rows }, reload: list.onReload }}
        >
          {(duty) => (
            <StewardDialog
              {...form}
              duty={duty}
              onSave={onEdit}
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}
