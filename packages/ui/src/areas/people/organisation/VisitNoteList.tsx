import type {
  NewVisitNote,
  Page,
  VisitFollowUp,
  VisitNote,
  VisitNoteDetail,
  VisitNoteEdit,
  VisitNoteQuery,
} from '@biopark/domain/internal';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import {
  addDialog,
  editStep,
  type RecordFormProps,
} from '../../../patterns/workflow/EditableList.tsx';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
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
  const { searchCompanies, onAdd, onEdit, onFollowUp } = props;
  const list = useListController(props);
  const { deleteStep } = useDeletion({ onDelete: oneByOne(props.onDelete) });
  const { companyId, companyName } = list.query;
  const form = ({
    record,
    onSubmit,
    onClose,
  }: RecordFormProps<VisitNote, Parameters<typeof onAdd>[0]>) => (
    <VisitNoteDialog
      note={record}
      company={companyId && companyName ? { value: companyId, label: companyName } : null}
      searchCompanies={searchCompanies}
      onSave={onSubmit}
      onClose={onClose}
    />
  );
  const when = (note: VisitNote) => note.editable;
  const steps: Actions<VisitNote> = [
    {
      label: '跟进',
      place: 'both',
      when: isOpen,
      dialog: (note, { onClose, finish }) => (
        <FollowUpDialog
          note={note}
          onFollowUp={(followUp) => finish(onFollowUp(followUp))}
          onClose={onClose}
        />
      ),
    },
    { ...editStep({ onEdit, form }), when },
    deleteStep((note) => `${note.companyName} ${note.visitDate}`, { when }),
  ];
  return (
    <RecordList
      list={list}
      label="走访记录"
      columns={columns}
      filters={visitNoteFilters}
      steps={steps}
      detail={{ ...detailOf(props), render: (dialog) => <VisitDetailDialog {...dialog} /> }}
      adding={{ label: '记录走访', dialog: addDialog({ onAdd, form }) }}
    />
  );
}
