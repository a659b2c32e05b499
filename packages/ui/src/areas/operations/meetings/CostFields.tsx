import {
  billedHours,
  groupDigits,
  MAX_EXTRA_QUANTITY,
  meetingCost,
  parseClockTime,
  type MeetingExtraChoice,
  type MeetingOptionDraft,
  type Money,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { styled } from 'styled-components';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Muted, Spread } from '../../../foundation/primitives/layout.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Field } from '../../../patterns/form/Field.tsx';

export type Offer = MeetingOptionDraft & { id: string };

/** The quantity is text while it is typed. */
interface Line {
  id: string;
  quantity: string;
}

const isQuantity = (text: string) => /^\d*$/.test(text) && Number(text) <= MAX_EXTRA_QUANTITY;

export const linesOf = (extras: readonly MeetingExtraChoice[]): Line[] =>
  extras.map(({ id, quantity }) => ({ id, quantity: String(quantity) }));

const Rows = styled.div`
  display: grid;
  gap: 6px;

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 110px;
    align-items: center;
    gap: 0 8px;
  }

  small {
    grid-column: 1 / -1;
    color: ${token.danger};
    text-align: right;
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
  const [atFirst] = useState(offers);
  const typedFor = (offerId: string) => value.find((line) => line.id === offerId)?.quantity ?? '';
  // A service that is deleted while the form is open stays until its quantity is emptied.
  const gone = atFirst.filter(
    (old) => typedFor(old.id) && !offers.some((offer) => offer.id === old.id),
  );
  function problemOf(offer: Offer) {
    if (gone.includes(offer)) return '已不再提供，请清空数量';
    return isQuantity(typedFor(offer.id))
      ? null
      : `${offer.name}的数量须为不超过${MAX_EXTRA_QUANTITY}的整数`;
  }
  const set = (line: Line) =>
    onValueChange([...value.filter((other) => other.id !== line.id), line]);
  return (
    <Rows
      id={id}
      role="group"
      aria-labelledby={aria['aria-labelledby']}
      aria-describedby={aria['aria-describedby']}
    >
      {[...offers, ...gone].map((offer) => (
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
            aria-invalid={problemOf(offer) !== null}
            value={typedFor(offer.id)}
            onValueChange={(quantity) => set({ id: offer.id, quantity })}
          />{' '}
          {problemOf(offer) && <small>{problemOf(offer)}</small>}
        </label>
      ))}
    </Rows>
  );
}

/** A form's `from` and `to`, and what they cost with its `extras`. Each is undefined while faulty. */
export function useMeetingCost(rate: Money, offers: readonly Offer[]) {
  const [start, end, lines] = useWatch({ name: ['from', 'to', 'extras'] }) as [
    string,
    string,
    Line[],
  ];
  const [from, to] = [start, end].map((text) => parseClockTime(text).value?.slice(0, 5));
  const hours = from && to && from < to ? { from, to } : undefined;
  const extras = lines.map(({ id, quantity }) => ({
    price: offers.find((offer) => offer.id === id)?.price ?? '0',
    quantity: Number(quantity),
  }));
  const sound = hours && lines.every(({ quantity }) => isQuantity(quantity));
  return {
    hours,
    cost: sound ? meetingCost(hours, rate, extras) : undefined,
    ordered: lines.length > 0,
  };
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
  const { hours, cost, ordered } = useMeetingCost(rate, offers);
  return (
    <>
      {(offers.length > 0 || ordered) && (
        <Field name="extras" label="增值服务" input={Quantities} offers={offers} />
      )}
      <Total role="status">
        <span>
          {hours && `${billedHours(hours)} 小时 × `}
          {groupDigits(rate)} 元{hours ? '' : '/小时'}，按半小时向上取整
        </span>
        <span>
          {label} <strong>{cost ? groupDigits(cost) : '--'}</strong> 元
        </span>
      </Total>
    </>
  );
}
