import type { MeterMonth, ReadingInput } from '@biopark/domain/internal';
import { useId, useRef, useState, type KeyboardEvent } from 'react';
import { styled } from 'styled-components';
import { messageOf } from '../../../foundation/feedback/failure.ts';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { holdImeKey } from '../../../foundation/inputs/useImeText.ts';
import { token } from '../../../foundation/theme/tokens.ts';

const Cell = styled.div`
  width: 132px;
  margin-left: auto;
  input {
    text-align: right;
  }
  [role='alert'] {
    color: ${token.danger};
    font-size: 12px;
    text-align: left;
    white-space: normal;
  }
`;

interface ReadingCellProps {
  meter: MeterMonth;
  label: string;
  onRead(reading: ReadingInput): Promise<unknown>;
}

/** Enter goes on to the next unread meter, so that a round is typed without the mouse. */
function goOn(event: KeyboardEvent<HTMLInputElement>) {
  if (holdImeKey(event) || event.key !== 'Enter') return;
  const own = event.currentTarget;
  const all = [...(own.closest('table')?.querySelectorAll<HTMLElement>('[data-reading]') ?? [])];
  const next = all[all.indexOf(own) + 1];
  if (next) next.focus();
  else own.blur();
}

/** Takes an unread meter's reading in its row, and saves it when the focus leaves. */
export function ReadingCell({ meter: { id, version, month }, label, onRead }: ReadingCellProps) {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const sent = useRef('');
  const problemId = useId();

  async function save() {
    if (!text.trim() || text === sent.current) return;
    sent.current = text;
    try {
      await onRead({ id, version, month, currentReading: text });
    } catch (error) {
      sent.current = '';
      setProblem(messageOf(error));
    }
  }

  return (
    <Cell>
      <TextInput
        data-reading
        format="decimal"
        aria-label={`${label} 本期读数`}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && problemId}
        value={text}
        onValueChange={(typed) => {
          setText(typed);
          setProblem(undefined);
        }}
        onKeyDown={goOn}
        onBlur={() => void save()}
      />
      {problem && (
        <div id={problemId} role="alert">
          {problem}
        </div>
      )}
    </Cell>
  );
}
