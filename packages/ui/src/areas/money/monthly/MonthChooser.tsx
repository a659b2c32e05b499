import { monthAfter } from '@biopark/domain/internal';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { DateInput, readDateText } from '../../../foundation/inputs/DateInput.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';

const Row = styled.div`
  display: grid;
  grid-template-columns: auto 120px auto;
  gap: 4px;
`;

/** `month` is empty until it is known. Typed text counts once it is whole, or the field is left. */
export function MonthChooser({
  month,
  onChoose,
}: {
  month: string;
  onChoose(month: string): void;
}) {
  const [typed, setTyped] = useState<string>();
  const chosen = readDateText(month, 'month').value;
  const step = (months: number) => chosen && onChoose(monthAfter(chosen, months));
  function change(text: string) {
    const whole = readDateText(text, 'month').value === text;
    setTyped(whole ? undefined : text);
    if (whole) onChoose(text);
  }
  return (
    <Row>
      <Button
        aria-label="前一个月"
        icon={<ChevronLeft />}
        disabled={!chosen}
        onClick={() => step(-1)}
      />
      <DateInput
        aria-label="出账月份"
        precision="month"
        value={typed ?? month}
        onValueChange={change}
        onBlur={() => setTyped(undefined)}
      />
      <Button
        aria-label="后一个月"
        icon={<ChevronRight />}
        disabled={!chosen}
        onClick={() => step(1)}
      />
    </Row>
  );
}
