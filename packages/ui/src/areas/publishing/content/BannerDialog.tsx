import type { Banner, BannerDraft } from '@biopark/domain/internal';
import { bannerFormSchema } from '@biopark/domain/internal/schemas';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';

interface BannerDialogProps {
  banner: Banner | undefined;
  upload: UploadFile;
  onSubmit(draft: BannerDraft): Promise<unknown>;
  onClose(): void;
}

const states = [
  { value: 'true', label: '展示' },
  { value: 'false', label: '不展示' },
];

export const BannerDialog = ({ banner, upload, onSubmit, onClose }: BannerDialogProps) => (
  <FormDialog
    title={banner ? '编辑轮播图' : '新建轮播图'}
    successMessage="已保存"
    schema={bannerFormSchema}
    initial={{
      ...textsOf(banner, 'title', 'subtitle', 'link'),
      picture: banner?.picture ? [banner.picture] : [],
      published: String(banner?.published ?? true),
    }}
    onSubmit={({ picture, ...draft }) => onSubmit({ ...draft, pictureId: picture[0]?.id })}
    onClose={onClose}
  >
    <Field name="title" label="标题" required />
    <Field name="subtitle" label="副标题" />
    <Field
      name="link"
      label="链接"
      hint="可粘贴浏览器地址栏中的网址；本站页面也可写作 /website/jobs"
    />
    <Field
      name="picture"
      label="背景图片"
      input={UploadSlot}
      kind="image"
      maxFiles={1}
      upload={upload}
      hint="建议 1920×640，左侧会叠加文字；不上传则使用默认背景"
    />
    <Field name="published" label="在首页" input={RadioGroup} options={states} />
  </FormDialog>
);
