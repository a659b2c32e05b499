import type { Application, ApplicationQuery, Page } from '@biopark/domain';
import { useCallback } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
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
  const list = useListController(listProps);
  const open = useStable(onOpen);
  const actions = useCallback(
    (row: Application) => (
      <Button variant="link" onClick={() => open(row.link)}>
        查看
      </Button>
    ),
    [open],
  );
  return (
    <ListView
      list={list}
      label="申请记录"
      columns={applicationColumns}
      filters={applicationFilters}
      actions={actions}
    />
  );
}
