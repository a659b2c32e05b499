import { ImportHistory } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function ImportHistoryScreen() {
  const { importHistory } = useApi();
  const list = useList('importHistory', importHistory.list, { fileName: '', family: '', date: '' });
  return <ImportHistory {...list} onUndo={importHistory.undo} />;
}
