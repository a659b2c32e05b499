import { SearchSelect, type SearchOptions } from '../../foundation/inputs/SearchSelect.tsx';
import { Field } from './Field.tsx';

const noSearch: SearchOptions = async () => [];

/** A form's `company`. Staff get a search; without one the company is fixed, as for a tenant. */
export const CompanyField = ({
  label = '企业名称',
  search,
}: {
  label?: string;
  search: SearchOptions | undefined;
}) => (
  <Field
    name="company"
    label={label}
    required
    input={SearchSelect}
    search={search ?? noSearch}
    disabled={!search}
  />
);
