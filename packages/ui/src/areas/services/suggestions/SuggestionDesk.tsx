import {
  SUGGESTION_CATEGORIES,
  suggestionLimits,
  suggestionWording,
  type Suggestion,
  type SuggestionFilters,
  type SuggestionQuery,
  type SuggestionReply,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { optionsOf } from '../../../foundation/inputs/Select.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action, Actions } from '../../../patterns/workflow/action.ts';
import { suggestionColumns } from './suggestionColumns.tsx';
import { SuggestionListView, type SuggestionsProps } from './SuggestionListView.tsx';

const ReplyDialog = onDemand(async () => (await import('./ReplyDialog.tsx')).ReplyDialog);
const CategoryDialog = onDemand(async () => (await import('./CategoryDialog.tsx')).CategoryDialog);

export interface SuggestionDeskProps extends SuggestionsProps {
  /** Whether 查询 without a date warns. 重置 lists everything either way. @default false */
  dateRequired?: boolean;
  /** Offered until there is a reply. */
  onReply?(reply: SuggestionReply): Promise<unknown>;
  /** Offered once there is a reply. */
  onFollowUp?(followUp: SuggestionReply): Promise<unknown>;
  /** For the service channel. Without it there is no 分类 button. */
  onCategorise?(change: { id: string; category: string }): Promise<unknown>;
  /** Makes 导出 export all that match the filters. */
  onExport?(filters: SuggestionFilters): Promise<File>;
  /** Lets rows be ticked, and makes 导出 export those instead. */
  onExportSelection?(ids: string[]): Promise<File>;
}

const byTheme = { labelOf: (row: Suggestion) => row.theme };

const categoryFilter: FilterField<SuggestionQuery> = {
  kind: 'select',
  name: 'category',
  label: '分类',
  options: optionsOf(SUGGESTION_CATEGORIES),
};

function idsToExport(selection: readonly { id: string }[]): string[] {
  const limit = suggestionLimits.exportedSelection;
  if (selection.length === 0) throw new Error('导出失败，您未选择任何数据');
  if (selection.length > limit) throw new Error(`一次最多导出${limit}项`);
  return selection.map(({ id }) => id);
}

/** Where staff read, answer and export the suggestions of one channel. */
export function SuggestionDesk({
  dateRequired = false,
  onReply,
  onFollowUp,
  onCategorise,
  onExport,
  onExportSelection,
  ...props
}: SuggestionDeskProps) {
  const { channel } = props;
  const list = useListController(props);
  const { name, verb } = suggestionWording[channel];
  const categorised = channel === 'service';

  const columns = useMemo(() => {
    const { theme, content, time, state, category, author, tel, reply } =
      suggestionColumns(channel);
    return [theme, content, time, state, ...(categorised ? [category] : []), reply, author, tel];
  }, [channel, categorised]);

  const requiredMessage = dateRequired ? '请选择查询日期' : undefined;
  const filters: FilterField<SuggestionQuery>[] = [
    { kind: 'date', name: 'screenDate', label: '提交日期', requiredMessage },
    ...(categorised ? [categoryFilter] : []),
  ];

  const answer = (
    label: string,
    replied: boolean,
    send: typeof onReply,
  ): Action<Suggestion> | undefined =>
    send && {
      label,
      when: ({ reply }) => (reply !== null) === replied,
      dialog: (suggestion, { onClose }) => (
        <ReplyDialog channel={channel} suggestion={suggestion} onSend={send} onClose={onClose} />
      ),
    };
  const steps: Actions<Suggestion> = [
    onCategorise && {
      label: '分类',
      dialog: (suggestion, { onClose }) => (
        <CategoryDialog suggestion={suggestion} onSave={onCategorise} onClose={onClose} />
      ),
    },
    answer(verb, false, onReply),
    answer('补充', true, onFollowUp),
  ];

  const fetchExport = onExportSelection
    ? async () => onExportSelection(idsToExport(list.selection))
    : onExport && (() => onExport(list.filters));

  return (
    <SuggestionListView
      {...props}
      list={list}
      label={name}
      columns={columns}
      filters={filters}
      steps={steps}
      selectable={onExportSelection && byTheme}
      toolbar={
        <>
          <Checkbox
            value={list.query.unanswered === 1}
            onValueChange={(only) => list.filter({ unanswered: only ? 1 : 0 })}
          >
            只看待{verb}
          </Checkbox>
          {fetchExport && <DownloadButton fetchFile={fetchExport}>导出</DownloadButton>}
        </>
      }
    />
  );
}
