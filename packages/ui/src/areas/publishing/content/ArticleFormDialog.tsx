import type {
  ArticleChoices,
  ArticleDesk,
  ArticleDetail,
  ArticleDraft,
} from '@biopark/domain/internal';
import { articleFormSchema } from '@biopark/domain/internal/schemas';
import { useRef } from 'react';
import { CheckboxRows } from '../../../foundation/inputs/CheckboxRows.tsx';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';
import { RichTextInput } from '../../../patterns/richText/RichTextInput.tsx';
import { deskNouns } from './articleColumns.tsx';

interface ArticleFormDialogProps {
  desk: ArticleDesk;
  article: ArticleDetail | undefined;
  choices: ArticleChoices;
  upload: UploadFile;
  onSubmit(draft: ArticleDraft): Promise<unknown>;
  onClose(): void;
}

const outcomes = [
  { value: 'false', label: '暂不发布' },
  { value: 'true', label: '立即发布' },
];

export function ArticleFormDialog(props: ArticleFormDialogProps) {
  const { desk, article, choices, upload, onSubmit, onClose } = props;
  const live = article?.state === 'published';
  const published = useRef(false);
  const [only, another] = choices.columns;
  return (
    <FormDialog
      title={(article ? '编辑' : '新建') + deskNouns[desk]}
      size="large"
      submitLabel="保存"
      successMessage={() => (published.current ? '已发布' : '已保存')}
      schema={articleFormSchema}
      initial={{
        ...textsOf(article, 'title', 'source', 'deadline', 'content'),
        columnId: article?.columnId ?? (another ? '' : only?.value),
        summary: article?.ownSummary ?? '',
        weight: String(article?.weight ?? 0),
        labelIds: article?.labels.map(({ id }) => id) ?? [],
        cover: article?.cover ? [article.cover] : [],
        files: article?.files ?? [],
        publish: 'false',
      }}
      onSubmit={({ cover, files, ...draft }) => {
        published.current = draft.publish;
        return onSubmit({ ...draft, coverId: cover[0]?.id, fileIds: files.map(({ id }) => id) });
      }}
      onClose={onClose}
    >
      {live && <Alert tone="warning">该内容正在网站上展示，保存后访客立即看到修改</Alert>}
      <Field name="title" label="标题" required />
      {desk === 'articles' && (
        <Field
          name="columnId"
          label="栏目"
          required
          half
          input={Select}
          options={choices.columns}
          emptyLabel="请选择"
        />
      )}
      <Field
        name="source"
        label={desk === 'policies' ? '发布机构' : '来源'}
        half={desk !== 'notices'}
      />
      {desk === 'policies' && (
        <Field name="deadline" label="申报截止日期" half input={DateInput} placeholder="长期有效" />
      )}
      <Field name="content" label="正文" required input={RichTextInput} upload={upload} />
      <Field
        name="summary"
        label="摘要"
        input={TextArea}
        maxLength={200}
        placeholder="不填则取正文的开头"
      />
      {choices.labels.length > 0 && (
        <Field
          name="labelIds"
          label="标签"
          input={CheckboxRows}
          groups={[{ id: 'labels', name: '最多 5 个', children: choices.labels }]}
        />
      )}
      <Field
        name="cover"
        label="封面"
        half
        input={UploadSlot}
        kind="image"
        maxFiles={1}
        upload={upload}
      />
      <Field name="files" label="附件" half input={UploadSlot} upload={upload} />
      <Field name="weight" label="排序值" half format="digits" hint="大于 0 即置顶，越大越靠前" />
      {!live && <Field name="publish" label="保存后" half input={RadioGroup} options={outcomes} />}
    </FormDialog>
  );
}
