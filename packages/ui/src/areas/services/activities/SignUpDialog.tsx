import {
  genderLabels,
  placesLeft,
  type NewActivitySignUp,
  type PublishedActivity,
} from '@biopark/domain/internal';
import { activitySignUpSchema, identifiedSignUpSchema } from '@biopark/domain/internal/schemas';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

export type Guest = Partial<Pick<NewActivitySignUp, 'companyName' | 'contacts' | 'tel'>>;

interface SignUpDialogProps {
  activity: PublishedActivity;
  guest: Guest;
  onSignUp(signUp: NewActivitySignUp): Promise<unknown>;
  onClose(): void;
}

const genders = Object.entries(genderLabels).map(([value, label]) => ({ value, label }));

export const SignUpDialog = ({ activity, guest, onSignUp, onClose }: SignUpDialogProps) => (
  <FormDialog<NewActivitySignUp>
    title="活动报名"
    successMessage="报名成功"
    schema={activity.needsIdcard ? identifiedSignUpSchema : activitySignUpSchema}
    initial={{
      eventPromotionId: activity.id,
      companyName: guest.companyName ?? '',
      contacts: guest.contacts ?? '',
      gender: '',
      tel: guest.tel ?? '',
      applicantsNum: '1',
      idcard: '',
      office: '',
      professionalField: '',
      email: '',
      remark: '',
    }}
    onSubmit={onSignUp}
    onClose={onClose}
  >
    <Muted>{activity.title}。报名信息会提供给主办方。</Muted>
    <Field name="companyName" label="单位名称" required disabled={Boolean(guest.companyName)} />
    <Field name="contacts" label="姓名" required half />
    <Field name="gender" label="性别" required half input={RadioGroup} options={genders} />
    <Field name="tel" label="联系电话" required half inputMode="tel" />
    <Field
      name="applicantsNum"
      label="报名人数"
      required
      half
      format="digits"
      suffix="人"
      hint={`含本人，剩余 ${placesLeft(activity)} 个名额`}
    />
    {activity.needsIdcard && (
      <Field
        name="idcard"
        label="身份证号"
        required
        autoComplete="off"
        hint="页面上只显示首尾几位，取消报名后即删除"
      />
    )}
    <Field name="office" label="职务" half />
    <Field name="professionalField" label="专业领域" half />
    <Field name="email" label="邮箱" inputMode="email" />
    <Field name="remark" label="备注" input={TextArea} maxLength={200} />
  </FormDialog>
);
