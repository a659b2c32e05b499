import { boolean, object, string } from 'yup';
import { isHexColour } from '../../../core/park/accentShades.ts';
import { parkModules, type ParkModule } from '../../../core/park/modules.ts';
import { LOGO_LIMITS } from '../../../core/park/profile.ts';
import { toHalfWidth } from '../../../core/text/text.ts';
import { choiceField, optionalText, versionField } from '../../../core/validation/fields.ts';

/** For a title or a letterhead, which a line break or a control character would upset. */
const line = (label: string, maxLength: number) =>
  optionalText(label, maxLength)
    .transform((text: unknown) =>
      typeof text === 'string'
        ? text.replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ').trim() || undefined
        : text,
    )
    .nullable();

const narrowed = (text: unknown) => (typeof text === 'string' ? toHalfWidth(text) : text);

export const parkProfileSchema = object({
  name: line('园区名称', 30).required('请输入园区名称'),
  accent: line('主题色', 20)
    .transform((text: unknown) =>
      typeof text === 'string' ? toHalfWidth(text).toLowerCase().replace(/^#?/, '#') : text,
    )
    .test('colour', '主题色应为六位色值，如 #1c59b4', (text) => !text || isHexColour(text)),
  address: line('地址', 60),
  contactName: line('联系人', 20),
  // Wider than a person's number: a park may have a 400 line or a short service number.
  phone: line('联系电话', 24)
    .transform(narrowed)
    .test(
      'phone',
      '请输入正确的联系电话',
      (text) => !text || /^\+?\(?(\d[-) ]{0,2}){4,}\d(转\d{1,6})?$/.test(text),
    ),
  email: line('邮箱', 60)
    .transform(narrowed)
    .test(
      'email',
      '请输入正确的邮箱',
      (text) => !text || /^[\w.+-]+@[\w-]+(\.[\w-]+)+$/.test(text),
    ),
});

export const parkProfileEditSchema = parkProfileSchema.shape({ version: versionField() });

export const parkLogoSchema = object({
  logo: string()
    .label('标志')
    .nullable()
    .defined('请选择标志图片')
    .test(
      'size',
      `标志不能超过 ${LOGO_LIMITS.bytes / 1024} KB`,
      (text) => (text?.split(',').at(-1)?.length ?? 0) * 0.75 <= LOGO_LIMITS.bytes,
    ),
});

export const moduleSwitchSchema = object({
  module: choiceField('模块', Object.keys(parkModules) as ParkModule[]).required('请选择模块'),
  on: boolean().label('是否启用').required('请选择是否启用'),
});
