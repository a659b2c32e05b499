import {
  formatInstant,
  type Audited,
  type AuditFacts,
  type StoredFile,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Inline, Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { Thumbnail } from '../../../patterns/files/Thumbnail.tsx';
import { ReviewStateTag } from '../../../patterns/workflow/ReviewStateTag.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';

interface ApplicationHeadProps {
  application: Audited & AuditFacts;
  name: string;
  logo?: StoredFile | null;
}

const Head = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;
  strong {
    font-size: 18px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
`;

export const ApplicationHead = ({ application, name, logo }: ApplicationHeadProps) => (
  <Head>
    {logo && <Thumbnail file={logo} size={52} />}
    <div>
      <Inline>
        <strong>{name}</strong>
        <ReviewStateTag state={application.auditState} />
        {application.superseded && <Tag>已重新提交</Tag>}
      </Inline>
      <Muted>提交于 {formatInstant(application.createTime)}</Muted>
    </div>
  </Head>
);

/** An application's own sections, between what a reviewer should know first and its history. */
export const ApplicationFrame = ({
  children,
  ...head
}: ApplicationHeadProps & { children: ReactNode }) => (
  <Stack>
    <ApplicationHead {...head} />
    {head.application.warnings.map((warning) => (
      <Alert key={warning} tone="warning">
        {warning}
      </Alert>
    ))}
    {children}
    <Section title="办理记录">
      <Timeline entries={head.application.timeline} />
    </Section>
  </Stack>
);
