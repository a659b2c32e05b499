import type { ArticleDetail } from '@biopark/domain/internal';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { RichText } from '../../../patterns/richText/RichText.tsx';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { ArticleStateTag } from './articleColumns.tsx';

function render(article: ArticleDetail) {
  const files = [...(article.cover ? [article.cover] : []), ...article.files];
  return (
    <Stack>
      <Descriptions
        items={[
          { label: '标题', value: article.title, wide: true },
          { label: '栏目', value: article.columnTitle },
          { label: '状态', value: <ArticleStateTag state={article.state} /> },
          { label: '来源', value: article.source },
          { label: '标签', value: article.labels.map(({ name }) => name).join('、') },
          ...(article.deadline ? [{ label: '申报截止', value: article.deadline }] : []),
          { label: '摘要', value: article.summary, wide: true },
        ]}
      />
      <Section title="正文">
        <RichText html={article.content} />
      </Section>
      {files.length > 0 && (
        <Section title="封面与附件">
          <UploadSlot readOnly value={files} />
        </Section>
      )}
      <Section title="修改记录">
        <Timeline entries={article.timeline} />
      </Section>
    </Stack>
  );
}

export const ArticlePreviewDialog = (props: Omit<RecordDialogProps<ArticleDetail>, 'render'>) => (
  <RecordDialog render={render} {...props} />
);
