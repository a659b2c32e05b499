import { importKindsFor } from '@biopark/domain/internal';
import { ImportHistory } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useUser } from '../../../app/session/user.ts';

export function ImportHistoryScreen() {
  const { importHistory } = useApi();
  const { permissions } = useUser();
  const list = useList('importHistory', importHistory.list, {
    fileName: '',
    kind: '',
    family: '',
    date: '',
  });
  return (
    <ImportHistory {...list} kinds={importKindsFor(permissions)} onUndo={importHistory.undo} />
  );
}
