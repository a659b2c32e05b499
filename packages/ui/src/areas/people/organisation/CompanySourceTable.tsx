import type { CompanySource, CompanySourceEdit } from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { ShortList, type ShortListProps } from '../../../patterns/list/ShortList.tsx';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';

const SourceDialog = onDemand(async () => (await import('./dialogs.tsx')).SourceDialog);

export interface CompanySourceTableProps extends ShortListProps<CompanySource> {
  /** Where a count leads. Without it the counts are plain numbers. */
  linkToCompanies?(sourceId: string, which: 'outside' | 'settled'): Destination;
  /** After any callback the host supplies the new `rows`. */
  onAdd(source: { name: string }): Promise<unknown>;
  /** Renames a source. */
  onEdit(edit: CompanySourceEdit): Promise<unknown>;
  /** Offered for a source that no company has. */
  onDelete(id: string): Promise<unknown>;
}

const conversionOf = ({ outside, settled }: CompanySource) =>
  outside + settled > 0 ? `${Math.round((settled * 100) / (outside + settled))}%` : null;

/** The ways by which companies come to the park, and how many of each have come in. */
export function CompanySourceTable({
  linkToCompanies,
  onAdd,
  onEdit,
  onDelete,
  ...list
}: CompanySourceTableProps) {
  const { deleteRow } = useDeletion({ onDelete: oneByOne(onDelete) });
  const [form, setForm] = useState<{ source?: CompanySource }>();
  const count = (which: 'outside' | 'settled', header: string): Column<CompanySource> => ({
    id: which,
    header,
    kind: 'number',
    cell: (row) =>
      linkToCompanies && row[which] > 0 ? (
        <TextLink to={linkToCompanies(row.id, which)}>{row[which]}</TextLink>
      ) : (
        row[which]
      ),
  });
  const columns: Column<CompanySource>[] = [
    { id: 'name', header: '来源名称', cell: (row) => row.name },
    count('outside', '园外企业（家）'),
    count('settled', '累计入驻（家）'),
    { id: 'conversion', header: '转化率', kind: 'number', cell: conversionOf },
    {
      id: 'actions',
      header: '操作',
      cell: (source) => (
        <Inline>
          <Button variant="link" onClick={() => setForm({ source })}>
            编辑
          </Button>
          {source.outside + source.settled === 0 && (
            <Button
              variant="link"
              danger
              onClick={() => deleteRow({ id: source.id, label: source.name })}
            >
              删除
            </Button>
          )}
        </Inline>
      ),
    },
  ];
  const edited = form?.source;
  return (
    <>
      <ShortList
        {...list}
        label="企业来源"
        columns={columns}
        toolbar={
          <Button variant="primary" icon={<Plus />} onClick={() => setForm({})}>
            新增来源
          </Button>
        }
      />
      {form && (
        <Renewable
          record={edited}
          from={{ page: list.rows && { rows: list.rows }, reload: list.onReload }}
        >
          {(source) => (
            <SourceDialog
              name={source?.name}
              onSave={(entry) =>
                source ? onEdit({ ...entry, id: source.id, version: source.version }) : onAdd(entry)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}
