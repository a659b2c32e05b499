import type { CompanyPostDetail } from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Thumbnail } from '../../../patterns/files/Thumbnail.tsx';
import { RichText } from '../../../patterns/richText/RichText.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { PostStateTag } from './postColumns.tsx';

export function CompanyPostView({ post }: { post: CompanyPostDetail; onClose?(): void }) {
  const { job, logo } = post;
  return (
    <Stack>
      {post.reason && <Alert tone="danger">驳回原因：{post.reason}</Alert>}
      <Descriptions
        items={[
          { label: '企业名称', value: post.companyName },
          { label: '状态', value: <PostStateTag state={post.state} /> },
          { label: job ? '职位名称' : '主营方向', value: post.title },
          ...(job
            ? [
                { label: '招聘人数', value: `${job.headcount} 人` },
                { label: '学历要求', value: job.education },
                { label: '薪资待遇', value: job.salary ?? '面议' },
                { label: '截止日期', value: job.deadline },
                { label: '应聘方式', value: job.contact },
              ]
            : []),
          ...(logo ? [{ label: '企业标志', value: <Thumbnail file={logo} size={64} /> }] : []),
        ]}
      />
      <Section title="详细介绍">
        <RichText html={post.content} />
      </Section>
      <Section title="办理记录">
        <Timeline entries={post.timeline} />
      </Section>
    </Stack>
  );
}
