import type { Application, ApplicationQuery, Page } from '@biopark/domain/internal';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import {
  applicationColumns,
  applicationFilters,
} from '../../../patterns/workflow/applicationParts.tsx';

export interface ApplicationListProps extends ListProps<Page<Application>, ApplicationQuery> {
  /** Opens the path of an application's own screen. */
  onOpen(link: string): void;
}

/** All that a user has asked of the park, of every kind, with how it stands. */
export function ApplicationList({ onOpen, ...listProps }: ApplicationListProps) {
  return (
    <ListView
      list={useListController(listProps)}
      label="申请记录"
      columns={applicationColumns}
      filters={applicationFilters}
      rowActions={({ link }) => [{ label: '查看', onAction: () => onOpen(link) }]}
    />
  );
}
