import { array, boolean, number, object, string } from 'yup';
import { countField } from '../../../core/validation/countField.ts';
import {
  choiceField,
  fileIds,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  richTextField,
  uploadedFiles,
  versionedFields,
  versionField,
} from '../../../core/validation/fields.ts';
import { MAX_BATCH_SIZE } from '../../../core/wire/page.ts';
import { checkSchema } from '../../../core/workflow/checkSchema.ts';
import { MAX_REJECTION_LENGTH } from '../../../core/workflow/review.ts';
import { ARTICLE_STATES, LISTED_COLUMNS, PAGE_COLUMNS } from './articles.ts';
import { COMPANY_POST_KINDS, COMPANY_POST_STATES, JOB_EDUCATIONS } from './companyPosts.ts';

const MAX_LABELS = 5;
const MALFORMED_WEIGHT = '排序值须为0至999的整数';

export const seenContentSchema = object(versionedFields());

export const articleQuerySchema = object({
  ...pagingFields(),
  title: optionalText('标题', 100),
  columnId: optionalId(),
  labelId: optionalId(),
  state: choiceField('状态', ARTICLE_STATES),
});

const articleFields = {
  title: requiredText('标题', 80),
  summary: optionalText('摘要', 200),
  source: optionalText('来源', 50),
  deadline: optionalDate('申报截止日期'),
  /** @default 0 */
  weight: number()
    .transform((value: unknown, typed: unknown) => (typed === '' ? 0 : value))
    .typeError(MALFORMED_WEIGHT)
    .integer(MALFORMED_WEIGHT)
    .min(0, MALFORMED_WEIGHT)
    .max(999, MALFORMED_WEIGHT)
    .default(0),
  content: richTextField('正文').required('请输入正文'),
  labelIds: array(idField())
    .label('标签')
    .max(MAX_LABELS, `最多选择${MAX_LABELS}个标签`)
    .default([]),
  /** Publishes it too. An article that is published stays so either way. @default false */
  publish: boolean().label('是否发布').default(false),
};

export const articleDraftSchema = object({
  ...articleFields,
  /** Needed only where the desk has several columns. */
  columnId: optionalId(),
  coverId: optionalId(),
  fileIds: fileIds('附件'),
});
export const articleEditSchema = articleDraftSchema.shape(versionedFields());
export const articleFormSchema = object({
  ...articleFields,
  columnId: optionalId().required('请选择栏目'),
  cover: uploadedFiles(),
  files: uploadedFiles(),
});

const NO_COMPANY = '请至少选择一家企业';

export const policyPushSchema = object({
  id: idField(),
  /** @default every settled company */
  companyIds: array(idField())
    .label('企业')
    .min(1, NO_COMPANY)
    .max(MAX_BATCH_SIZE, `一次最多选择${MAX_BATCH_SIZE}家企业`),
});
export const policyPushFormSchema = object({
  audience: choiceField('推送范围', ['all', 'chosen']).required(),
  companies: array(object({ value: idField(), label: string().defined() }))
    .default([])
    .when('audience', ([audience], list) => (audience === 'all' ? list : list.min(1, NO_COMPANY))),
});

export const articleLabelQuerySchema = object({
  ...pagingFields(),
  name: optionalText('标签名称', 50),
});
export const articleLabelSchema = object({ name: requiredText('标签名称', 12) });

const bannerFields = {
  title: requiredText('标题', 24),
  subtitle: optionalText('副标题', 60),
  // Browsers read `//host` and `/\host` as another site.
  link: optionalText('链接', 300).matches(
    /^(\/(?![/\\])|https?:\/\/[^\s/])\S*$/i,
    '链接须以 / 或 https:// 开头，且不含空格',
  ),
  published: boolean().label('是否展示').required('请选择是否展示'),
};
export const bannerDraftSchema = object({ ...bannerFields, pictureId: optionalId() });
export const bannerEditSchema = bannerDraftSchema.shape(versionedFields());
export const bannerFormSchema = object({ ...bannerFields, picture: uploadedFiles() });
export const bannerMoveSchema = object({
  ...versionedFields(),
  direction: choiceField('方向', ['up', 'down']).required('请选择移动方向'),
});

const postKind = choiceField('类型', COMPANY_POST_KINDS);

export const companyPostQuerySchema = object({
  ...pagingFields(),
  /** Any part of the title or the company's name. */
  keyword: optionalText('关键词', 100),
  kind: postKind,
  state: choiceField('状态', COMPANY_POST_STATES),
});

const jobTerms = object({
  headcount: countField('招聘人数', 999).required('请输入招聘人数'),
  education: choiceField('学历要求', JOB_EDUCATIONS).required('请选择学历要求'),
  salary: optionalText('薪资待遇', 30),
  contact: requiredText('应聘方式', 100),
  deadline: optionalDate('截止日期').required('请选择截止日期'),
});

const postFields = {
  kind: postKind.required('请选择类型'),
  title: requiredText('标题', 40).when('kind', ([kind]) =>
    requiredText(kind === 'job' ? '职位名称' : '主营方向', 40),
  ),
  content: richTextField('详细介绍').required('请输入详细介绍'),
  job: jobTerms
    .default(undefined)
    .optional()
    .when('kind', ([kind], terms) =>
      kind === 'job' ? terms.required('请填写招聘条件') : object().strip(),
    ),
};
export const companyPostDraftSchema = object({ ...postFields, logoId: optionalId() });
export const companyPostEditSchema = companyPostDraftSchema.shape(versionedFields());
export const companyPostFormSchema = object({ ...postFields, logo: uploadedFiles() });
export const companyPostAuditSchema = checkSchema.shape({ version: versionField() });
export const takeDownFormSchema = object({
  reason: requiredText('下架原因', MAX_REJECTION_LENGTH),
});
export const companyPostTakeDownSchema = takeDownFormSchema.shape(versionedFields());

const publishedQuery = { ...pagingFields(), keyword: optionalText('关键词', 100) };

export const publishedArticleQuerySchema = object({
  ...publishedQuery,
  labelId: optionalId(),
  columnId: choiceField('栏目', LISTED_COLUMNS),
});
export const publishedPostQuerySchema = object({
  ...publishedQuery,
  kind: postKind.required('请选择类型'),
});
export const siteSectionsSchema = object({
  columnId: choiceField('栏目', PAGE_COLUMNS).required('请选择栏目'),
});
