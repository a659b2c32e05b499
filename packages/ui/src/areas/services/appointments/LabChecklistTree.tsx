import {
  entryName,
  entryOf,
  labGroupsOf,
  offeredEntries,
  specLabs,
  type LabFlags,
  type LabGroup,
  type LabType,
} from '@biopark/domain/internal';
import { forwardRef, useContext } from 'react';
import { styled } from 'styled-components';
import { ParkListsContext } from '../../../foundation/host/ParkListsProvider.tsx';
import { rootOf, type RootProps } from '../../../foundation/host/rootProps.ts';
import { useGroup } from '../../../foundation/host/useGroup.ts';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { useControlled } from '../../../foundation/state/useControlled.ts';
import { ScopedDiv } from '../../../foundation/theme/scope.tsx';
import { token } from '../../../foundation/theme/tokens.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { groupState, withFlags } from './groupState.ts';

export interface LabChecklistTreeProps extends RootProps {
  /** One of the `ParkListsProvider`'s, or else the specs' 1 (parallel) or 2 (innovation). Not needed with `groups`. @default none */
  lab?: LabType;
  /** A park's own services: each group's label, and its services' labels by flag. @default those of `lab` */
  groups?: readonly LabGroup[];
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
  /** @default false */
  disabled?: boolean;
  /** Names it for screen readers. @default the laboratory's name and 需求意向 */
  'aria-label'?: string;
  /** The id of a hint or an error. @default none */
  'aria-describedby'?: string;
  /** Marks it as faulty. @default false */
  'aria-invalid'?: boolean;
  /** Called when the focus leaves it. */
  onBlur?(): void;
}

const Tree = styled(ScopedDiv)`
  overflow: hidden;
  border: 1px solid ${token.border};
  border-radius: ${token.radiusLarge};
  background: ${token.surface};
  &[aria-invalid] {
    border-color: ${token.danger};
  }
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
export const LabChecklistTree = forwardRef<HTMLDivElement, LabChecklistTreeProps>(
  function LabChecklistTree(
    {
      lab,
      value,
      defaultValue = {},
      onValueChange,
      readOnly = false,
      id,
      groups: given,
      disabled = false,
      onBlur,
      ...rest
    },
    ref,
  ) {
    const say = useWording();
    const asOne = useGroup(ref, onBlur);
    const [flags, setFlags] = useControlled(value, defaultValue, onValueChange);

    const { labs = specLabs() } = useContext(ParkListsContext);
    // A retired service shows only where it is ticked.
    const shown = offeredEntries(
      entryOf(labs, lab ?? 0)?.children ?? [],
      Object.keys(flags).filter((flag) => flags[flag]),
    );
    const groups = given ?? labGroupsOf(shown);
    const all = groups.flatMap((group) => Object.keys(group.flags));
    const set = (names: string[]) => (checked: boolean) =>
      setFlags(withFlags(all, flags, names, checked));

    return (
      <Tree
        {...rootOf(rest)}
        {...asOne}
        id={id}
        role="group"
        aria-label={
          rest['aria-label'] ?? say('{lab}需求意向', { lab: lab ? say(entryName(labs, lab)) : '' })
        }
        aria-describedby={rest['aria-describedby']}
        aria-invalid={rest['aria-invalid'] || undefined}
      >
        {groups.map((group) => {
          const names = Object.keys(group.flags);
          const { checked, state } = groupState(names, flags);
          return (
            <div key={group.label} role="group" aria-label={say(group.label)}>
              <GroupHead>
                <Checkbox
                  value={state}
                  readOnly={readOnly}
                  disabled={disabled}
                  onValueChange={set(names)}
                >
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
                    disabled={disabled}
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
  },
);
