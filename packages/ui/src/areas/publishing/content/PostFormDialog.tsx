import {
  companyPostKindLabels,
  JOB_EDUCATIONS,
  parkDate,
  type CompanyPostDetail,
  type CompanyPostDraft,
  type CompanyPostKind,
} from '@biopark/domain/internal';
import { companyPostFormSchema } from '@biopark/domain/internal/schemas';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { useEnvironment, type UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { RichTextInput } from '../../../patterns/richText/RichTextInput.tsx';

interface PostFormDialogProps {
  kind: CompanyPostKind;
  post?: CompanyPostDetail;
  upload: UploadFile;
  onSubmit(draft: CompanyPostDraft): Promise<unknown>;
  onClose(): void;
}

const educations = optionsOf(JOB_EDUCATIONS);

function JobFields() {
  const today = parkDate(useEnvironment().now());
  return (
    <>
      <Field name="title" label="职位名称" required half />
      <Field name="job.headcount" label="招聘人数" required half format="digits" suffix="人" />
      <Field name="job.education" label="学历要求" half input={Select} options={educations} />
      <Field name="job.salary" label="薪资待遇" half placeholder="面议" />
      <Field name="job.contact" label="应聘方式" required half hint="邮箱或电话，所有访客可见" />
      <Field
        name="job.deadline"
        label="截止日期"
        required
        half
        input={DateInput}
        min={today}
        hint="过期后不再展示"
      />
    </>
  );
}

export function PostFormDialog({ kind, post, upload, onSubmit, onClose }: PostFormDialogProps) {
  const job = post?.job;
  return (
    <FormDialog
      title={(post ? '修改' : '填写') + companyPostKindLabels[kind]}
      size="large"
      submitLabel="提交审核"
      successMessage="已提交，审核通过后在园区网站展示"
      schema={companyPostFormSchema}
      initial={{
        kind,
        title: post?.title ?? '',
        content: post?.content ?? '',
        logo: post?.logo ? [post.logo] : [],
        job: {
          headcount: String(job?.headcount ?? 1),
          education: job?.education ?? JOB_EDUCATIONS[0],
          salary: job?.salary ?? '',
          contact: job?.contact ?? '',
          deadline: job?.deadline ?? '',
        },
      }}
      onSubmit={({ logo, ...draft }) => onSubmit({ ...draft, logoId: logo[0]?.id })}
      onClose={onClose}
    >
      {post?.reason && <Alert tone="warning">驳回原因：{post.reason}</Alert>}
      {post?.state === 'published' && (
        <Alert tone="warning">修改后须重新审核，审核期间网站不展示该信息</Alert>
      )}
      {kind === 'job' ? (
        <JobFields />
      ) : (
        <>
          <Field name="title" label="主营方向" required placeholder="如：抗体药物研发" />
          <Field
            name="logo"
            label="企业标志"
            input={UploadSlot}
            kind="image"
            maxFiles={1}
            upload={upload}
          />
        </>
      )}
      <Field name="content" label="详细介绍" required input={RichTextInput} upload={upload} />
    </FormDialog>
  );
}
