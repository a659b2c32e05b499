import {
  suggestionWording,
  type NewSuggestion,
  type SuggestionQuery,
} from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { suggestionColumns } from './suggestionColumns.tsx';
import { SuggestionListView, type SuggestionsProps } from './SuggestionListView.tsx';

const NewSuggestionDialog = onDemand(
  async () => (await import('./NewSuggestionDialog.tsx')).NewSuggestionDialog,
);

export interface OwnSuggestionsProps extends SuggestionsProps {
  /** Without it there is no 新增. */
  onAdd?(suggestion: NewSuggestion): Promise<unknown>;
}

const filters: FilterField<SuggestionQuery>[] = [
  { kind: 'date', name: 'screenDate', label: '提交日期', requiredMessage: '请选择查询时间' },
];

/** What one user has sent to the park, with the replies. */
export function OwnSuggestions({ onAdd, ...props }: OwnSuggestionsProps) {
  const { channel } = props;
  const list = useListController(props);
  const [adding, setAdding] = useState(false);
  const columns = useMemo(() => {
    const { theme, content, time, state, reply } = suggestionColumns(channel);
    return [theme, content, time, state, reply];
  }, [channel]);

  async function add(suggestion: NewSuggestion) {
    await onAdd?.(suggestion);
    list.filter({ screenDate: '' });
  }

  return (
    <>
      <SuggestionListView
        {...props}
        list={list}
        label={`我的${suggestionWording[channel].name}`}
        columns={columns}
        filters={filters}
        toolbar={
          onAdd && (
            <Button variant="primary" icon={<Plus />} onClick={() => setAdding(true)}>
              新增
            </Button>
          )
        }
      />
      {adding && (
        <NewSuggestionDialog channel={channel} onAdd={add} onClose={() => setAdding(false)} />
      )}
    </>
  );
}
