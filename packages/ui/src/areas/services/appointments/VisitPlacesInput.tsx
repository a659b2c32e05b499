import { entryName, type ListEntry, type VisitPlace } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import type { ControlProps } from '../../../foundation/inputs/control.ts';

const Places = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 6px 16px;
`;

export function VisitPlacesInput({
  places,
  value,
  onValueChange,
  ...control
}: ControlProps<VisitPlace[]> & { places: readonly ListEntry[] }) {
  const codes = places.map(({ id }) => Number(id));
  const set = (changed: VisitPlace) => (checked: boolean) =>
    onValueChange(codes.filter((place) => (place === changed ? checked : value.includes(place))));
  return (
    <Places
      role="group"
      id={control.id}
      aria-labelledby={control['aria-labelledby']}
      aria-describedby={control['aria-describedby']}
    >
      {codes.map((place) => (
        <Checkbox key={place} value={value.includes(place)} onValueChange={set(place)}>
          {entryName(places, place)}
        </Checkbox>
      ))}
    </Places>
  );
}
