import type {
  Page,
  Suggestion,
  SuggestionChannel,
  SuggestionDetail,
  SuggestionQuery,
} from '@biopark/domain';
import { useCallback } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView, type ListViewProps } from '../../../patterns/list/ListView.tsx';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';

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
export function SuggestionListView({
  channel,
  loadDetail,
  actions,
  ...view
}: SuggestionSource & ListViewProps<Suggestion, SuggestionQuery>) {
  const [openedId, open] = useOpenedRecord(view);
  const rowActions = useCallback(
    (row: Suggestion) => (
      <>
        <Button variant="link" onClick={() => open(row.id)}>
          详情
        </Button>
        {actions?.(row)}
      </>
    ),
    [actions, open],
  );
  return (
    <>
      <ListView {...view} actions={rowActions} />
      {openedId && (
        <SuggestionDetailDialog
          channel={channel}
          load={(signal) => loadDetail(openedId, { signal })}
          onClose={() => open(null)}
        />
      )}
    </>
  );
}
