import { lastPageOf, PAGE_SIZES } from '@biopark/domain/internal';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { styled } from 'styled-components';
import { Select } from '../../foundation/inputs/Select.tsx';
import { TextInput } from '../../foundation/inputs/TextInput.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { NARROW } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { pageNumbers } from './pageNumbers.ts';

interface PagerProps {
  label: string;
  total: number;
  list: {
    pageNum: number;
    pageSize: number;
    goTo(pageNum: number): void;
    setPageSize(size: number): void;
  };
}

const Bar = styled.nav`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 8px 12px;
  margin-left: auto;
  color: ${token.textMuted};
  > div,
  > label {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  > label {
    gap: 8px;
    input {
      width: 52px;
      text-align: center;
    }
  }
  button[data-page] {
    min-width: ${token.controlHeight};
    padding: 0 6px;
  }
  button[data-page][aria-current] {
    background: ${token.accentSoft};
    color: ${token.accent};
    font-weight: 600;
  }
  ${NARROW} {
    > label,
    [data-gap],
    button[data-page]:not([aria-current]) {
      display: none;
    }
  }
`;

export function Pager({ label, total, list }: PagerProps) {
  const { pageNum, pageSize, goTo, setPageSize } = list;
  const say = useWording();
  const [target, setTarget] = useState('');
  const last = lastPageOf(total, pageSize);
  const sizes = [...new Set([...PAGE_SIZES, pageSize])].sort((a, b) => a - b);

  function jump(event: KeyboardEvent) {
    if (event.key !== 'Enter' || target === '') return;
    goTo(Math.min(Math.max(Number.parseInt(target) || 1, 1), last));
    setTarget('');
  }

  return (
    <Bar aria-label={say('{label}分页', { label })}>
      <span>{say('共 {total} 条', { total })}</span>
      <div>
        <Select
          aria-label="每页条数"
          value={String(pageSize)}
          options={sizes.map((size) => ({
            value: String(size),
            label: say('{size}条/页', { size }),
          }))}
          onValueChange={(size) => setPageSize(Number(size))}
        />
      </div>
      <div>
        <Button
          variant="quiet"
          aria-label="上一页"
          icon={<ChevronLeft />}
          disabled={pageNum <= 1}
          onClick={() => goTo(pageNum - 1)}
        />
        {pageNumbers(pageNum, last).map((number, slot) =>
          number === null ? (
            <span key={`gap${slot}`} data-gap aria-hidden>
              …
            </span>
          ) : (
            <Button
              key={number}
              variant="quiet"
              data-page
              aria-label={say('第 {number} 页', { number })}
              aria-current={number === pageNum ? 'page' : undefined}
              onClick={() => goTo(number)}
            >
              {number}
            </Button>
          ),
        )}
        <Button
          variant="quiet"
          aria-label="下一页"
          icon={<ChevronRight />}
          disabled={pageNum >= last}
          onClick={() => goTo(pageNum + 1)}
        />
      </div>
      <label>
        {say('前往')}
        <TextInput format="digits" value={target} onValueChange={setTarget} onKeyDown={jump} />
        {say('页')}
      </label>
    </Bar>
  );
}
