import type { NamedRole, RoleCode } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { Field } from '../../../patterns/form/Field.tsx';

export interface RoleChoice {
  roles: readonly NamedRole[];
  most: number;
}

const Boxes = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: 8px;
  padding: 4px 0;
`;

function RoleBoxes({
  roles,
  most,
  value,
  onValueChange,
  ...wiring
}: RoleChoice & ControlProps<RoleCode[]>) {
  return (
    <Boxes
      role="group"
      id={wiring.id}
      aria-label="角色"
      aria-describedby={wiring['aria-describedby']}
    >
      {roles.map(({ id, roleName }) => (
        <Checkbox
          key={id}
          value={value.includes(id)}
          disabled={value.length >= most && !value.includes(id)}
          onValueChange={(on) =>
            onValueChange(on ? [...value, id] : value.filter((held) => held !== id))
          }
        >
          {roleName}
        </Checkbox>
      ))}
    </Boxes>
  );
}

/** A form's `roleIds`. */
export const RolesField = ({ roles, most }: RoleChoice) => (
  <Field
    name="roleIds"
    label="角色"
    required
    hint={most < roles.length ? `最多选择${most}个角色` : undefined}
    input={RoleBoxes}
    roles={roles}
    most={most}
  />
);
