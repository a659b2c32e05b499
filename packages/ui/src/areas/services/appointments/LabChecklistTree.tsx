import {
  labChecklists,
  labTypeLabels,
  type LabFlags,
  type LabType,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { useControlled } from '../../../foundation/state/useControlled.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { groupState, withFlags } from './groupState.ts';

export interface LabChecklistTreeProps {
  /** 1 is the parallel laboratory, 2 the innovation laboratory. */
  lab: LabType;
  /** Which services are ticked, by flag. @default held by the widget */
  value?: LabFlags;
  /** @default none */
  defaultValue?: LabFlags;
  /** Gets every flag of this laboratory as true or false. */
  onValueChange?(flags: LabFlags): void;
  /** Shows a request as it was made. @default false */
  readOnly?: boolean;
  /** The id of its outer element. @default none */
  id?: string;
}

const Tree = styled.div`
  overflow: hidden;
  border: 1px solid ${token.border};
  border-radius: ${token.radiusLarge};
  background: ${token.surface};
  > div + div {
    border-top: 1px solid ${token.border};
  }
`;

const GroupHead = styled.div`
  display: flex;
  justify-content: space-between;
  gap: 16px;
  padding: 6px 12px;
  background: ${token.surfaceMuted};
  label {
    font-weight: 600;
  }
`;

const Leaves = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 6px 16px;
  padding: 10px 12px 10px 36px;
  [data-locked]:not(:has(:checked)) {
    color: ${token.textMuted};
  }
`;

/** A laboratory's services in groups. A group's checkbox ticks or clears all that it holds. */
export function LabChecklistTree({
  lab,
  value,
  defaultValue = {},
  onValueChange,
  readOnly = false,
  id,
}: LabChecklistTreeProps) {
  const [flags, setFlags] = useControlled(value, defaultValue, onValueChange);
  const groups = labChecklists[lab];
  const all = groups.flatMap((group) => Object.keys(group.flags));
  const set = (names: string[]) => (checked: boolean) =>
    setFlags(withFlags(all, flags, names, checked));

  return (
    <Tree id={id} role="group" aria-label={`${labTypeLabels[lab]}需求意向`}>
      {groups.map((group) => {
        const names = Object.keys(group.flags);
        const { checked, state } = groupState(names, flags);
        return (
          <div key={group.label} role="group" aria-label={group.label}>
            <GroupHead>
              <Checkbox value={state} readOnly={readOnly} onValueChange={set(names)}>
                {group.label}
              </Checkbox>
              <Muted>
                {checked} / {names.length}
              </Muted>
            </GroupHead>
            <Leaves>
              {Object.entries(group.flags).map(([name, label]) => (
                <Checkbox
                  key={name}
                  name={name}
                  value={flags[name] === true}
                  readOnly={readOnly}
                  onValueChange={set([name])}
                >
                  {label}
                </Checkbox>
              ))}
            </Leaves>
          </div>
        );
      })}
    </Tree>
  );
}
