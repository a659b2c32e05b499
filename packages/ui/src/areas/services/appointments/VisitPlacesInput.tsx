import { VISIT_PLACES, visitPlaceLabels, type VisitPlace } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import type { ControlProps } from '../../../foundation/inputs/control.ts';

const Places = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 6px 16px;
`;

export function VisitPlacesInput({ value, onValueChange, ...control }: ControlProps<VisitPlace[]>) {
  const set = (changed: VisitPlace) => (checked: boolean) =>
    onValueChange(
      VISIT_PLACES.filter((place) => (place === changed ? checked : value.includes(place))),
    );
  return (
    <Places
      role="group"
      id={control.id}
      aria-labelledby={control['aria-labelledby']}
      aria-describedby={control['aria-describedby']}
    >
      {VISIT_PLACES.map((place) => (
        <Checkbox key={place} value={value.includes(place)} onValueChange={set(place)}>
          {visitPlaceLabels[place]}
        </Checkbox>
      ))}
    </Places>
  );
}
