import {
  isLoanGroupAsked,
  newLoanRow,
  type LoanGroupField,
  type LoanRow,
} from '@biopark/domain/internal';
import { Plus, Trash2 } from 'lucide-react';
import { memo, useEffect, useId, useRef } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { styled } from 'styled-components';
import { useFeedback } from '../../../../foundation/feedback/feedback.ts';
import { Button } from '../../../../foundation/primitives/Button.tsx';
import { Muted } from '../../../../foundation/primitives/layout.ts';
import { useStable } from '../../../../foundation/state/useStable.ts';
import { NARROW, visuallyHidden } from '../../../../foundation/theme/mixins.ts';
import { token } from '../../../../foundation/theme/tokens.ts';
import { useThisYear } from './useThisYear.ts';
import { ValueInput } from './ValueInput.tsx';

const Group = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 8px;
  padding: 12px;
  border: 1px solid ${token.border};
  border-radius: ${token.radiusLarge};
  > b {
    font-weight: 600;
  }
  > button {
    justify-self: start;
  }
  > [role='group'] {
    display: grid;
    grid-template-columns: 22px minmax(0, 1fr) 32px;
    align-items: start;
    gap: 8px;
    > span {
      color: ${token.textMuted};
      line-height: ${token.controlHeight};
    }
    > div {
      display: grid;
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
      gap: 8px 12px;
    }
  }
  [data-kind='prose'] {
    grid-column: span 2;
  }
  &[data-look='cards'] > [role='group'] + [role='group'] {
    margin-top: 4px;
    padding-top: 12px;
    border-top: 1px solid ${token.border};
  }
  /* Rows of short values read as a table: the first row's labels head the columns. */
  @media (min-width: 768px) {
    &[data-look='lines'] > [role='group'] + [role='group'] label {
      ${visuallyHidden}
    }
    &[data-look='lines'] > b + [role='group'] > :not(div) {
      margin-top: 26px;
    }
  }
  &[data-look='years'] > [role='group'] {
    grid-template-columns: minmax(0, 1fr) 32px;
    > span {
      display: none;
    }
    > div {
      grid-template-columns: 88px minmax(0, 1fr);
    }
    label {
      ${visuallyHidden}
    }
  }
  ${NARROW} {
    &:not([data-look='years']) > [role='group'] {
      grid-template-columns: minmax(0, 1fr) 32px;
      gap: 0;
      > div {
        grid-area: 2 / 1 / auto / -1;
        grid-template-columns: minmax(0, 1fr);
      }
    }
    [data-kind='prose'] {
      grid-column: auto;
    }
  }
`;

interface RowProps {
  group: LoanGroupField;
  index: number;
  onRemove(index: number): Promise<void>;
}

const Row = memo(function Row({ group, index, onRemove }: RowProps) {
  const name = `${group.years ? group.label : group.rowLabel} ${index + 1}`;
  return (
    <div role="group" aria-label={name}>
      <span aria-hidden>{index + 1}.</span>
      <div style={{ '--columns': Math.min(group.columns.length, 4) } as object}>
        {group.columns.map((column) => (
          <ValueInput
            key={column.name}
            field={column}
            path={`${group.name}.${index}.${column.name}`}
          />
        ))}
      </div>
      {index >= group.minRows && (
        <Button
          variant="quiet"
          aria-label={`删除${name}`}
          icon={<Trash2 />}
          onClick={() => onRemove(index)}
        />
      )}
    </div>
  );
});

function Rows({ group }: { group: LoanGroupField }) {
  const { name, label, rowLabel, years, columns, minRows, maxRows } = group;
  const { confirm } = useFeedback();
  const thisYear = useThisYear();
  const titleId = useId();
  const frame = useRef<HTMLDivElement>(null);
  const { getValues } = useFormContext();
  const { fields, append, remove, replace } = useFieldArray({ name });
  // A form that was submitted without patents has no row to start from once the count rises.
  useEffect(() => {
    if (fields.length < minRows) replace([newLoanRow(group, [], thisYear)]);
  }, [fields.length, minRows, group, thisYear, replace]);

  const removeRow = useStable(async (index: number) => {
    const first = String((getValues(name) as LoanRow[])[index]?.[columns[0]?.name ?? '']);
    const detail = `${label}第 ${index + 1} 行${first && `：${first}`}`;
    if (await confirm({ message: '确定删除该行？', detail, danger: true })) remove(index);
  });

  function addRow() {
    append(newLoanRow(group, getValues(name) as LoanRow[], thisYear), { shouldFocus: false });
    // In a series the year is filled in already.
    const path = `${name}.${fields.length}.${columns[years ? 1 : 0]?.name}`;
    requestAnimationFrame(() =>
      frame.current?.querySelector<HTMLElement>(`[data-path="${path}"] input`)?.focus(),
    );
  }

  return (
    <Group
      ref={frame}
      role="group"
      aria-labelledby={titleId}
      data-path={name}
      data-kind={years ? 'series' : 'group'}
      data-look={years ? 'years' : columns.length > 4 ? 'cards' : 'lines'}
    >
      <b id={titleId}>{label}</b>
      {fields.map(({ id }, index) => (
        <Row key={id} group={group} index={index} onRemove={removeRow} />
      ))}
      {fields.length === 0 && <Muted>没有可以不填</Muted>}
      {fields.length < maxRows && (
        <Button variant="link" icon={<Plus />} onClick={addRow}>
          添加{rowLabel}
        </Button>
      )}
    </Group>
  );
}

/** While the count is 0 the rows are hidden but kept, so that a slip of the finger loses nothing. */
function CountedRows({ group, countName }: { group: LoanGroupField; countName: string }) {
  const asked = useWatch({ name: countName, compute: isLoanGroupAsked });
  return asked ? <Rows group={group} /> : null;
}

export const GroupInput = ({ group }: { group: LoanGroupField }) =>
  group.countedBy ? (
    <CountedRows group={group} countName={group.countedBy} />
  ) : (
    <Rows group={group} />
  );
