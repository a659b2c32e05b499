import { AuditLogTable } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function LogScreen() {
  return (
    <AuditLogTable
      {...useList('log', useApi().workbench.log, {
        pageSize: 20,
        actor: '',
        keyword: '',
        date: '',
      })}
    />
  );
}
