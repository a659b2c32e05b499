import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

/** The fields with which both 新增 dialogs begin. */
export const ContactFields = ({ search }: { search: SearchOptions | undefined }) => (
  <>
    <Field name="contacts" label="联系人" required half />
    <Field name="tel" label="联系人手机号" required half format="mobile" />
    <CompanyField label="联系人公司" search={search} />
  </>
);
