import type {
  MeterEdit,
  MeterInput,
  MeterMonth,
  MeterMonthKey,
  MeterPage,
  MeterQuery,
  ReadingInput,
  ReadingTotals,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { addDialog, editStep, type Editing } from '../../../patterns/workflow/EditableList.tsx';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { meterColumns, meterFilters, meterLabel } from './meterColumns.tsx';
import { ReadingSheetButtons, type ReadingSheetButtonsProps } from './ReadingSheetButtons.tsx';

const MeterDialog = onDemand(async () => (await import('./MeterDialog.tsx')).MeterDialog);
const ReadingDialog = onDemand(async () => (await import('./ReadingDialog.tsx')).ReadingDialog);

export interface MeterTableProps
  extends
    ListProps<MeterPage, MeterQuery>,
    Pick<DeletionProps, 'onDelete'>,
    Pick<ReadingSheetButtonsProps, 'onDownloadSheet' | 'onImportSheet'> {
  /** Saves a new meter. After any write the host supplies the new `page`. */
  onAdd(input: MeterInput): Promise<unknown>;
  /** Saves a change of a meter, with the version that was read. */
  onEdit(edit: MeterEdit): Promise<unknown>;
  /** Records or corrects a month's reading. */
  onRead(reading: ReadingInput): Promise<unknown>;
  /** Removes a reading that has no bill. */
  onClear(key: MeterMonthKey): Promise<unknown>;
  /** Lets a month whose bill was deleted be billed again. */
  onRebill(key: MeterMonthKey): Promise<unknown>;
  /** Finds the company that is to pay for a vacant room, or one that changed hands. */
  searchCompanies: SearchOptions;
}

const Summary = ({ totals }: { totals: ReadingTotals | undefined }) => (
  <Figures
    label="抄表进度"
    items={[
      { label: '抄表月份', value: totals?.month },
      { label: '在用的表', value: totals && String(totals.meters), unit: '块' },
      {
        label: '未抄',
        value: totals && String(totals.unread),
        unit: '块',
        tone: totals?.unread ? 'warning' : undefined,
      },
      {
        label: '需处理',
        value: totals && String(totals.blocked),
        unit: '块',
        tone: totals?.blocked ? 'danger' : undefined,
      },
    ]}
  />
);

const keyOf = ({ id, version, month }: MeterMonth): MeterMonthKey => ({ id, version, month });

/** The park's meters in one month: readings typed in their rows or imported, and what each will be billed. */
export function MeterTable(props: MeterTableProps) {
  const { onClear, onRebill, searchCompanies } = props;
  const list = useListController(props);
  const { deleteStep } = useDeletion(props);
  const onRead = useStable(props.onRead);
  const columns = useMemo(() => meterColumns(onRead), [onRead]);
  const month = list.query.month ?? list.page?.summary.month;
  const editing: Editing<MeterMonth, MeterInput> = {
    onAdd: props.onAdd,
    onEdit: props.onEdit,
    form: ({ record, onSubmit, onClose }) => (
      <MeterDialog meter={record} month={month} onSave={onSubmit} onClose={onClose} />
    ),
  };
  const steps: Actions<MeterMonth> = [
    {
      label: (row) => (row.currentReading ? '更正读数' : '抄表'),
      when: (row) => row.state !== 'retired',
      dialog: (meter, { onClose }) => (
        <ReadingDialog
          meter={meter}
          searchCompanies={searchCompanies}
          onSave={(reading) => onRead({ ...reading, ...keyOf(meter) })}
          onClose={onClose}
        />
      ),
    },
    {
      label: '重新出账',
      when: (row) => row.state === 'withdrawn',
      run: (row) => onRebill(keyOf(row)),
      done: '已放回待出账，请在月度出账中生成账单',
    },
    editStep(editing),
    {
      label: '清除读数',
      danger: true,
      when: (row) => row.currentReading && !row.hasBill,
      confirm: (row) => ({ message: `确定清除 ${meterLabel(row)} 在 ${row.month} 的读数？` }),
      run: (row) => onClear(keyOf(row)),
      done: '已清除',
    },
    deleteStep(meterLabel, { when: (row) => !row.currentReading }),
  ];
  return (
    <RecordList
      list={list}
      label="抄表"
      columns={columns}
      filters={meterFilters}
      heading={<Summary totals={list.page?.summary} />}
      steps={steps}
      adding={{ label: '新增水电表', variant: 'default', dialog: addDialog(editing) }}
      toolbar={
        <ReadingSheetButtons
          month={month}
          onDownloadSheet={props.onDownloadSheet}
          onImportSheet={props.onImportSheet}
          importVariant="primary"
        />
      }
    />
  );
}
