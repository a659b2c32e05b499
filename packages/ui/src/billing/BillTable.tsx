import {
  billFamilies,
  type Bill,
  type BillEdit,
  type BillFamily,
  type BillFilters,
  type BillPage,
  type BillQuery,
} from '@biopark/domain';
import { Trash2 } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { SheetButtons, type SheetProps } from '../imports/SheetButtons.tsx';
import type { SearchOptions } from '../inputs/SearchSelect.tsx';
import type { ListProps } from '../list/listTypes.ts';
import { ListView } from '../list/ListView.tsx';
import { useDeletion, type DeletionProps } from '../list/useDeletion.tsx';
import { useListController } from '../list/useListController.ts';
import { Button } from '../primitives/Button.tsx';
import { onDemand } from '../state/onDemand.tsx';
import { billColumns, billFilters, billLabel } from './billColumns.tsx';
import { BillSummary } from './BillSummary.tsx';

const BillEditDialog = onDemand(async () => (await import('./BillEditDialog.tsx')).BillEditDialog);

export interface BillTableProps
  extends ListProps<BillPage, BillQuery>, SheetProps<BillFilters>, DeletionProps {
  family: BillFamily;
  /** Without it bills cannot be edited. */
  onEdit?(edit: BillEdit): Promise<unknown>;
  /** Lets the edit dialog move a bill to another company. */
  searchCompanies?: SearchOptions;
}

const selectable = { labelOf: billLabel };

/**
 * One family's bills with filters and summary. Each action appears only when its callback is given.
 * After a write the host supplies the new `page`.
 */
export function BillTable(props: BillTableProps) {
  const { family, onEdit, searchCompanies, onImport, onExport, onDownloadTemplate } = props;
  const title = `${billFamilies[family].label}账单`;
  const list = useListController(props);
  const columns = useMemo(() => billColumns(family), [family]);
  const { deleteRow, deleteSelected } = useDeletion(list, props);
  const [editing, setEditing] = useState<Bill>();
  const [mayEdit, mayDelete] = [onEdit !== undefined, props.onDelete !== undefined];

  const actions = useCallback(
    (bill: Bill) => (
      <>
        {mayEdit && (
          <Button variant="link" onClick={() => setEditing(bill)}>
            编辑
          </Button>
        )}
        {mayDelete && (
          <Button
            variant="link"
            danger
            onClick={() => deleteRow({ id: bill.id, label: billLabel(bill) })}
          >
            删除
          </Button>
        )}
      </>
    ),
    [mayEdit, mayDelete, deleteRow],
  );

  return (
    <>
      <ListView
        list={list}
        label={title}
        columns={columns}
        filters={billFilters}
        heading={<BillSummary totals={list.page?.summary} />}
        actions={mayEdit || mayDelete ? actions : undefined}
        selectable={mayDelete ? selectable : undefined}
        toolbar={
          <>
            {mayDelete && (
              <Button icon={<Trash2 />} onClick={() => void deleteSelected()}>
                批量删除
              </Button>
            )}
            <SheetButtons
              subject={title}
              filters={list.filters}
              onImport={onImport}
              onExport={onExport}
              onDownloadTemplate={onDownloadTemplate}
            />
          </>
        }
      />
      {onEdit && editing && (
        <BillEditDialog
          family={family}
          bill={editing}
          searchCompanies={searchCompanies}
          onSave={onEdit}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
