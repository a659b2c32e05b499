import { memberRoleCodes, namedRole } from '@biopark/domain/internal';
import { SearchSelect, type SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

const roleOptions = memberRoleCodes().map((value) => ({ value, label: namedRole(value).roleName }));

/** A form's `company`, looked up by somebody who is not in it yet. */
export const WantedCompanyField = (props: {
  search: SearchOptions;
  required?: boolean;
  hint?: string;
}) => (
  <Field
    {...props}
    name="company"
    label="所在企业"
    input={SearchSelect}
    placeholder="输入企业名称，至少2个字"
  />
);

/** A form's `roleId`. */
export const WantedRoleField = () => (
  <Field name="roleId" label="申请角色" required input={Select} options={roleOptions} />
);
