import {
  controlClassesOf,
  controlMark,
  formatInstant,
  PASS_TYPES,
  passStateLabels,
  passThingText,
  passTypes,
  type GatePass,
  type GateVerification,
  type PassState,
  type PassThing,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Inline, Muted } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import { Thumbnail } from '../../../patterns/files/Thumbnail.tsx';

export const passTypeTabs = PASS_TYPES.map((id) => ({ id, label: passTypes[id].label }));

const stateTones: Record<PassState, Tone> = {
  pending: 'info',
  approved: 'success',
  inside: 'warning',
  done: 'neutral',
  rejected: 'danger',
  withdrawn: 'neutral',
  expired: 'neutral',
};

export const PassStateTag = ({ state }: { state: PassState }) => (
  <Tag tone={stateTones[state]}>{passStateLabels[state]}</Tag>
);

export const ControlTags = ({ things }: { things: readonly PassThing[] }) =>
  controlClassesOf(things).map((name) => (
    <Tag key={name} tone="danger">
      {name}
    </Tag>
  ));

const Thing = styled(Inline)`
  gap: 0 8px;
  padding: 1px 0;
`;

/** What a pass carries: its text, or a line for each chemical with its control class. */
export const PassGoodsLines = ({
  goods,
  things = [],
}: Partial<Pick<GatePass, 'goods' | 'things'>>) =>
  goods ??
  things.map(({ category, ...thing }) => (
    <Thing key={thing.thingsDetail.id}>
      <span>{passThingText(thing)}</span>
      <ControlTags things={[{ ...thing, category }]} />
    </Thing>
  ));

/** Names a pass in a confirmation. */
export const passLabel = (pass: GatePass): string =>
  `${pass.companyName} · ${passTypes[pass.formType].label} · ${pass.plateNumber ?? pass.contacts}${controlMark(pass.things)}`;

const Passage = styled.div`
  display: flex;
  align-items: flex-start;
  gap: 10px;

  > ${Inline} {
    flex: none;
    gap: 4px;
    width: max-content;
    max-width: 204px;
  }

  > p {
    display: grid;
    margin: 0;
  }
`;

/** One entry or exit: its photos, time, guard and gate. */
export function PassageView({ passage }: { passage: GateVerification }) {
  const [date, time] = formatInstant(passage.verifyTime).split(' ');
  return (
    <Passage>
      <Inline>
        {passage.photos.map((photo) => (
          <Thumbnail key={photo.id} file={photo} />
        ))}
      </Inline>
      <p>
        <span>{date}</span>
        <span>{time}</span>
        <span>{passage.verifyName}</span>
        <Muted>{passage.fenceName}</Muted>
      </p>
    </Passage>
  );
}
