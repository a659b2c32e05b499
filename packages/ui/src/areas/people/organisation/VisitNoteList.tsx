import type {
  NewVisitNote,
  Page,
  VisitFollowUp,
  VisitNote,
  VisitNoteDetail,
  VisitNoteEdit,
  VisitNoteQuery,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useRemoval } from '../../../foundation/feedback/useRemoval.ts';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { followUpTag, visitNoteFilters } from './visitNoteParts.tsx';

const dialogs = () => import('./visitNoteDialogs.tsx');
const VisitNoteDialog = onDemand(async () => (await dialogs()).VisitNoteDialog);
const FollowUpDialog = onDemand(async () => (await dialogs()).FollowUpDialog);
const VisitDetailDialog = onDemand(async () => (await dialogs()).VisitDetailDialog);

export interface VisitNoteListProps
  extends ListProps<Page<VisitNote>, VisitNoteQuery>, OpenedRecordProps {
  /** Finds the company of a new note. The query's company is the first choice. */
  searchCompanies: SearchOptions;
  /** Fetches a note with its follow-ups. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<VisitNoteDetail>;
  /** After any callback the host supplies the new `page`. */
  onAdd(note: NewVisitNote): Promise<unknown>;
  /** Offered for `editable` notes. */
  onEdit(edit: VisitNoteEdit): Promise<unknown>;
  /** Offered while a follow-up is open. */
  onFollowUp(followUp: VisitFollowUp): Promise<unknown>;
  /** Offered for `editable` notes. */
  onDelete(id: string): Promise<unknown>;
}

const EXCERPT_LENGTH = 48;

function excerptOf({ content }: VisitNote) {
  const characters = Array.from(content);
  return characters.length > EXCERPT_LENGTH
    ? `${characters.slice(0, EXCERPT_LENGTH).join('')}…`
    : content;
}

const columns: Column<VisitNote>[] = [
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
  { id: 'visitDate', header: '走访日期', cell: (row) => row.visitDate },
  { id: 'content', header: '走访内容', kind: 'prose', cell: excerptOf },
  { id: 'authorName', header: '走访人', cell: (row) => row.authorName },
  { id: 'followUpOn', header: '跟进日期', cell: (row) => row.followUpOn },
  { id: 'followUp', header: '跟进状态', cell: followUpTag },
];

const isOpen = ({ followUp }: VisitNote) => followUp === 'due' || followUp === 'planned';

/** Staff's notes of their visits to companies, and what they mean to follow up. */
export function VisitNoteList(props: VisitNoteListProps) {
  const { searchCompanies, loadDetail, onAdd, onEdit, onFollowUp } = props;
  const list = useListController(props);
  const [openedId, open] = useOpenedRecord(props);
  const remove = useRemoval(props.onDelete);
  const [form, setForm] = useState<{ note?: VisitNote }>();
  const [followed, follow] = useState<VisitNote>();

  const actions = useCallback(
    (note: VisitNote) => (
      <>
        <Button variant="link" onClick={() => open(note.id)}>
          详情
        </Button>
        {isOpen(note) && (
          <Button variant="link" onClick={() => follow(note)}>
            跟进
          </Button>
        )}
        {note.editable && (
          <>
            <Button variant="link" onClick={() => setForm({ note })}>
              编辑
            </Button>
            <Button
              variant="link"
              danger
              onClick={() => remove(note.id, `${note.companyName} ${note.visitDate}`)}
            >
              删除
            </Button>
          </>
        )}
      </>
    ),
    [open, remove],
  );

  const { companyId, companyName } = list.query;
  const edited = form?.note;
  return (
    <>
      <ListView
        list={list}
        label="走访记录"
        columns={columns}
        filters={visitNoteFilters}
        actions={actions}
        toolbar={
          <Button variant="primary" icon={<Plus />} onClick={() => setForm({})}>
            记录走访
          </Button>
        }
      />
      {openedId && (
        <VisitDetailDialog
          key={openedId}
          load={(signal) => loadDetail(openedId, { signal })}
          actions={(note) =>
            isOpen(note) && (
              <Button variant="primary" onClick={() => follow(note)}>
                跟进
              </Button>
            )
          }
          onClose={() => open(null)}
        />
      )}
      {form && (
        <Renewable record={edited} from={list}>
          {(stored) => (
            <VisitNoteDialog
              note={stored}
              company={companyId && companyName ? { value: companyId, label: companyName } : null}
              searchCompanies={searchCompanies}
              onSave={(note) =>
                stored ? onEdit({ ...note, id: stored.id, version: stored.version }) : onAdd(note)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
      {followed && (
        <Renewable record={followed} from={(id) => loadDetail(id, {})}>
          {(note) => (
            <FollowUpDialog
              note={note}
              onFollowUp={(followUp) => onFollowUp(followUp).then(() => open(null))}
              onClose={() => follow(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}
