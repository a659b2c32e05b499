import {
  parkListKinds,
  type EntryMove,
  type EntryPlace,
  type EntryRenaming,
  type EntryRetirement,
  type KeptEntry,
  type NewEntries,
  type ParkListName,
} from '@biopark/domain/internal';
import { ChevronDown, ChevronRight, Plus } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { ShortList, type ShortListProps } from '../../../patterns/list/ShortList.tsx';
import { entryRows, type EntryRow } from './entryRows.ts';

const dialogs = () => import('./entryDialogs.tsx');
const AddEntriesDialog = onDemand(async () => (await dialogs()).AddEntriesDialog);
const RenameEntryDialog = onDemand(async () => (await dialogs()).RenameEntryDialog);

export interface ParkListEditorProps extends ShortListProps<KeptEntry> {
  /** Which list the `rows` are. Give each its own `key`. */
  list: ParkListName;
  /** After any callback the host supplies the new `rows`. */
  onAdd(entries: NewEntries): Promise<unknown>;
  /** Stored records then show the new name. */
  onRename(renaming: EntryRenaming): Promise<unknown>;
  /** Retires an entry, or brings it back. */
  onSetRetired(retirement: EntryRetirement): Promise<unknown>;
  /** Moves an entry among its neighbours. */
  onMove(move: EntryMove): Promise<unknown>;
  /** Offered only for an entry that is not `used`. */
  onDelete(place: EntryPlace): Promise<unknown>;
}

const Name = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  &[data-depth='2'] {
    padding-left: 24px;
  }
  &[data-depth='3'] {
    padding-left: 68px;
  }
`;

const Links = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 4px 16px;
`;

const stateOf = ({ entry, retiredAbove }: EntryRow) =>
  entry.retired || retiredAbove ? (
    <Tag>{entry.retired ? '已停用' : '随上级停用'}</Tag>
  ) : (
    <Tag tone="success">可选</Tag>
  );

/** One of the park's own lists. A value that records have can be renamed or retired, never deleted. */
export function ParkListEditor({
  list,
  rows,
  onAdd,
  onRename,
  onSetRetired,
  onMove,
  onDelete,
  ...state
}: ParkListEditorProps) {
  const { attempt, confirm, toast } = useFeedback();
  const [opened, setOpened] = useState<readonly string[]>([]);
  const [form, setForm] = useState<{ under?: EntryRow } | { renamed: EntryRow }>();
  const { label, levels, usedIn, example } = parkListKinds[list];
  const open = (id: string, shown: boolean) =>
    setOpened((ids) => [...ids.filter((other) => other !== id), ...(shown ? [id] : [])]);
  const close = () => setForm(undefined);

  async function setRetired({ entry, path }: EntryRow, retired: boolean) {
    if (await attempt(() => onSetRetired({ list, path, retired })))
      toast(retired ? `已停用“${entry.name}”，已有的记录不受影响` : `已启用“${entry.name}”`);
  }

  async function remove({ entry, path }: EntryRow) {
    const detail = entry.children?.length ? `${entry.name}及其全部下级` : entry.name;
    if (!(await confirm({ message: '确定删除？', detail, danger: true }))) return;
    if (await attempt(() => onDelete({ list, path }))) toast('删除成功');
  }

  function nameOf({ id, entry, path }: EntryRow) {
    const [below, isOpen] = [levels[path.length], opened.includes(id)];
    return (
      <Name data-depth={path.length}>
        {below ? (
          <>
            <Button
              variant="link"
              aria-expanded={isOpen}
              icon={isOpen ? <ChevronDown /> : <ChevronRight />}
              onClick={() => open(id, !isOpen)}
            >
              {entry.name}
            </Button>
            <Muted>{`${entry.children?.length ?? 0} 个${below}`}</Muted>
          </>
        ) : (
          entry.name
        )}
      </Name>
    );
  }

  function linksOf(row: EntryRow) {
    const { entry, path, place } = row;
    const below = levels[path.length];
    const move = (to: number) => attempt(() => onMove({ list, path, to }));
    return (
      <Links>
        <Button variant="link" onClick={() => setForm({ renamed: row })}>
          改名
        </Button>
        <Button variant="link" disabled={place === 0} onClick={() => move(place - 1)}>
          上移
        </Button>
        <Button variant="link" disabled={row.isLast} onClick={() => move(place + 1)}>
          下移
        </Button>
        <Button variant="link" onClick={() => setRetired(row, !entry.retired)}>
          {entry.retired ? '启用' : '停用'}
        </Button>
        <Button variant="link" danger disabled={entry.used} onClick={() => remove(row)}>
          删除
        </Button>
        {below && (
          <Button variant="link" onClick={() => setForm({ under: row })}>{`新增${below}`}</Button>
        )}
      </Links>
    );
  }

  const columns: Column<EntryRow>[] = [
    { id: 'name', header: '名称', cell: nameOf },
    { id: 'state', header: '状态', cell: stateOf },
    {
      id: 'used',
      header: '使用情况',
      cell: ({ entry }) => (entry.used ? '已有记录，不能删除' : <Muted>未使用</Muted>),
    },
    { id: 'actions', header: '操作', cell: linksOf },
  ];

  return (
    <>
      <ShortList
        {...state}
        label={label}
        note={`用于${usedIn}`}
        rows={rows && entryRows(rows, (id) => opened.includes(id))}
        columns={columns}
        toolbar={
          <Button
            variant="primary"
            icon={<Plus />}
            onClick={() => setForm({})}
          >{`新增${levels[0]}`}</Button>
        }
      />
      {form &&
        ('renamed' in form ? (
          <RenameEntryDialog
            noun={levels[form.renamed.path.length - 1] ?? label}
            name={form.renamed.entry.name}
            onSave={(name) =>
              onRename({ list, path: form.renamed.path, name, formerName: form.renamed.entry.name })
            }
            onClose={close}
          />
        ) : (
          <AddEntriesDialog
            noun={levels[form.under?.path.length ?? 0] ?? label}
            parent={form.under?.entry.name}
            example={form.under ? undefined : example}
            onSave={async (names) => {
              await onAdd({ list, path: form.under?.path ?? [], names });
              if (form.under) open(form.under.id, true);
            }}
            onClose={close}
          />
        ))}
    </>
  );
}
