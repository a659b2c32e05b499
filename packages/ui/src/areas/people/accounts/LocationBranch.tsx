import type { SiteColumn, SiteLocation } from '@biopark/domain/internal';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Muted } from '../../../foundation/primitives/layout.ts';

interface LocationBranchProps {
  location: SiteLocation;
  loadColumns(): Promise<SiteColumn[]>;
  /** The ids of the granted columns. */
  value: string[];
  onValueChange(columnIds: string[]): void;
}

const Columns = styled.div`
  display: grid;
  justify-items: start;
  gap: 8px;
  padding: 4px 0 0 64px;
`;

/** One menu location, whose columns load when it is first opened or ticked. */
export function LocationBranch({
  location,
  loadColumns,
  value,
  onValueChange,
}: LocationBranchProps) {
  const { attempt } = useFeedback();
  const [columns, setColumns] = useState<SiteColumn[]>();
  const [open, setOpen] = useState(false);
  const { title, columnCount } = location;

  async function expand() {
    const loaded = columns ?? (await attempt(loadColumns))?.result;
    setColumns(loaded);
    setOpen(loaded !== undefined);
    return loaded;
  }

  async function tickAll(on: boolean) {
    const wanted = on ? await expand() : [];
    if (wanted) onValueChange(wanted.map(({ id }) => id));
  }

  return (
    <div role="group" aria-label={title}>
      <Inline>
        <Button
          variant="quiet"
          aria-label={`${title}的栏目`}
          aria-expanded={open}
          icon={open ? <ChevronDown /> : <ChevronRight />}
          onClick={() => (open ? setOpen(false) : expand())}
        />
        <Checkbox
          value={value.length > 0 && (value.length >= columnCount || 'mixed')}
          onValueChange={tickAll}
        >
          {title}
        </Checkbox>
        <Muted>
          {value.length}/{columnCount}
        </Muted>
      </Inline>
      {open && (
        <Columns>
          {columns?.map((column) => (
            <Checkbox
              key={column.id}
              value={value.includes(column.id)}
              onValueChange={(on) =>
                onValueChange(on ? [...value, column.id] : value.filter((id) => id !== column.id))
              }
            >
              {column.title}
            </Checkbox>
          ))}
        </Columns>
      )}
    </div>
  );
}
