import type {
  Page,
  Suggestion,
  SuggestionChannel,
  SuggestionDetail,
  SuggestionQuery,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { RecordList, type RecordListProps } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';

const SuggestionDetailDialog = onDemand(
  async () => (await import('./SuggestionDetailDialog.tsx')).SuggestionDetailDialog,
);

interface SuggestionSource extends OpenedRecordProps {
  /** `general` is 建议/投诉, `service` is 服务建议. */
  channel: SuggestionChannel;
  /** Fetches the record that a row opens. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<SuggestionDetail>;
}

export type SuggestionsProps = SuggestionSource & ListProps<Page<Suggestion>, SuggestionQuery>;

/** A list of suggestions, each with 详情 before the given actions. */
export const SuggestionListView = ({
  channel,
  ...view
}: SuggestionSource & Omit<RecordListProps<Suggestion, Suggestion, SuggestionQuery>, 'detail'>) => (
  <RecordList
    {...view}
    detail={{
      ...detailOf(view),
      render: ({ load, onClose }) => (
        <SuggestionDetailDialog channel={channel} load={load} onClose={onClose} />
      ),
    }}
  />
);
