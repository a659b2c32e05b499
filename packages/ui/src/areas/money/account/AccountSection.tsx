import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Muted } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import type { Column, Identified } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { useActions } from '../../../patterns/workflow/useActions.tsx';

interface AccountSectionProps<Row> {
  title: string;
  /** Shown in place of a table without rows. */
  empty: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  steps: Actions<Row>;
}

/** One table of a company's account, with its rows' actions. */
export function AccountSection<Row extends Identified>({
  title,
  empty,
  columns,
  rows,
  steps,
}: AccountSectionProps<Row>) {
  const { rowActions, dialogs } = useActions(steps);
  const links: Column<Row> = {
    id: 'actions',
    header: '操作',
    cell: (row) => (
      <Inline>
        {rowActions?.(row).map(
          (action) =>
            action && (
              <Button
                key={action.label}
                variant="link"
                danger={action.danger}
                onClick={action.onAction}
              >
                {action.label}
              </Button>
            ),
        )}
      </Inline>
    ),
  };
  return (
    <Section title={title}>
      {rows.length > 0 ? (
        <PlainTable
          label={title}
          columns={rowActions ? [...columns, links] : columns}
          rows={rows}
        />
      ) : (
        <Muted>{empty}</Muted>
      )}
      {dialogs}
    </Section>
  );
}
