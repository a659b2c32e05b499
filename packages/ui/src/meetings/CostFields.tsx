import {
  billedHours,
  groupDigits,
  meetingCost,
  parseClockTime,
  type MeetingExtraChoice,
  type MeetingOptionDraft,
  type Money,
} from '@biopark/domain';
import { useWatch } from 'react-hook-form';
import { styled } from 'styled-components';
import { Field } from '../form/Field.tsx';
import type { ControlProps } from '../inputs/control.ts';
import { TextInput } from '../inputs/TextInput.tsx';
import { Muted, Spread } from '../primitives/layout.ts';
import { token } from '../theme/tokens.ts';

type Offer = MeetingOptionDraft & { id: string };

/** The quantity is text while it is typed. */
interface Line {
  id: string;
  quantity: string;
}

const MAX_QUANTITY = 2000;

export const linesOf = (extras: readonly MeetingExtraChoice[]): Line[] =>
  extras.map(({ id, quantity }) => ({ id, quantity: String(quantity) }));

const Rows = styled.div`
  display: grid;
  gap: 6px;

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 110px;
    align-items: center;
    gap: 8px;
  }
`;

const Total = styled(Spread)`
  padding: 10px 12px;
  border-radius: ${token.radius};
  background: ${token.accentSoft};

  strong {
    color: ${token.accent};
    font-size: 16px;
  }
`;

function Quantities({
  offers,
  value,
  onValueChange,
  id,
  ...aria
}: ControlProps<Line[]> & { offers: readonly Offer[] }) {
  const set = (line: Line) =>
    onValueChange([...value.filter((other) => other.id !== line.id), line]);
  return (
    <Rows
      id={id}
      role="group"
      aria-labelledby={aria['aria-labelledby']}
      aria-describedby={aria['aria-describedby']}
    >
      {offers.map((offer) => (
        <label key={offer.id}>
          <span>
            {offer.name}{' '}
            <Muted>
              {groupDigits(offer.price ?? '0')} 元/{offer.unit}
              {offer.note && `，${offer.note}`}
            </Muted>
          </span>
          <TextInput
            aria-label={offer.name}
            format="digits"
            placeholder="0"
            suffix={offer.unit}
            value={value.find((line) => line.id === offer.id)?.quantity ?? ''}
            onValueChange={(quantity) => set({ id: offer.id, quantity })}
          />
        </label>
      ))}
    </Rows>
  );
}

/** A form's `extras`, and what they cost together with its `from` and `to`. */
export function CostFields({
  label,
  rate,
  offers,
}: {
  label: string;
  rate: Money;
  offers: readonly Offer[];
}) {
  const [start, end, lines] = useWatch({ name: ['from', 'to', 'extras'] }) as [
    string,
    string,
    Line[],
  ];
  const [from, to] = [start, end].map((text) => parseClockTime(text).value?.slice(0, 5));
  const extras = lines.map(({ id, quantity }) => ({
    price: offers.find((offer) => offer.id === id)?.price ?? '0',
    quantity: Number(quantity),
  }));
  const hours =
    from && to && from < to && extras.every(({ quantity }) => quantity <= MAX_QUANTITY)
      ? { from, to }
      : undefined;
  return (
    <>
      {offers.length > 0 && (
        <Field name="extras" label="增值服务" input={Quantities} offers={offers} />
      )}
      <Total role="status">
        <span>
          {hours && `${billedHours(hours)} 小时 × `}
          {groupDigits(rate)} 元{hours ? '' : '/小时'}，按半小时向上取整
        </span>
        <span>
          {label} <strong>{hours ? groupDigits(meetingCost(hours, rate, extras)) : '--'}</strong> 元
        </span>
      </Total>
    </>
  );
}
