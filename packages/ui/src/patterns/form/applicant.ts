import type { Company } from '@biopark/domain/internal';
import type { SearchOptions } from '../../foundation/inputs/SearchSelect.tsx';

/** In whose name a form is filled in. */
export interface ApplicantProps {
  /** The user's own company. Without it the form asks for one. */
  ownCompany?: Company;
  /** Lets staff choose the company. */
  searchCompanies?: SearchOptions;
  /** Prefills the form's contact person. @default none */
  defaultContact?: { name: string; tel: string | null };
}

/** A form's first values. */
export const applicantOf = ({ ownCompany, defaultContact }: ApplicantProps) => ({
  company: ownCompany ? { value: ownCompany.id, label: ownCompany.name } : null,
  name: defaultContact?.name ?? '',
  tel: defaultContact?.tel ?? '',
});
