import type { SelfRegistration } from '@biopark/domain/internal';
import { selfRegistrationFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';
import { EntranceLinks, type EntranceLinksProps } from './EntranceLinks.tsx';
import { WantedCompanyField, WantedRoleField } from './joinFields.tsx';
import { NewPasswordFields } from './NewPasswordFields.tsx';
import { OwnPhoneField, PhoneCodeField, type PhoneCodeProps } from './PhoneCodeField.tsx';

export interface RegisterFormProps extends PhoneCodeProps, EntranceLinksProps {
  /** Finds the company that the user may ask to join. */
  searchCompanies: SearchOptions;
  /** What it throws is shown in the form. */
  onRegister(registration: SelfRegistration): Promise<unknown>;
}

/** Makes an account, and with a company also the request to join it. */
export function RegisterForm({
  onSendCode,
  loadCaptcha,
  searchCompanies,
  onRegister,
  links,
}: RegisterFormProps) {
  const submission = useSubmission({
    schema: selfRegistrationFormSchema,
    initial: {
      phone: '',
      verificationCode: '',
      realname: '',
      password: '',
      confirmation: '',
      company: null,
      roleId: 'member',
    },
    onSubmit: ({ company, roleId, confirmation: _confirmation, ...account }) =>
      onRegister(company ? { ...account, companyId: company.value, roleId } : account),
  });
  const joining = useWatch({ control: submission.form.control, name: 'company' });
  return (
    <Form submission={submission}>
      <OwnPhoneField />
      <PhoneCodeField onSendCode={onSendCode} loadCaptcha={loadCaptcha} />
      <Field name="realname" label="姓名" required autoComplete="name" placeholder="请输入姓名" />
      <NewPasswordFields label="密码" />
      <WantedCompanyField
        search={searchCompanies}
        hint="选填。企业尚未入驻的，可在注册后申请入驻"
      />
      {joining && <WantedRoleField />}
      <Button variant="primary" type="submit" busy={submission.busy}>
        注册
      </Button>
      <EntranceLinks links={links} />
    </Form>
  );
}
