import { formatInstant, type Audited, type AuditFacts, type StoredFile } from '@biopark/domain';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Thumbnail } from '../files/Thumbnail.tsx';
import { Alert } from '../primitives/Alert.tsx';
import { Inline, Muted, Stack } from '../primitives/layout.ts';
import { Section } from '../primitives/Section.tsx';
import { Tag } from '../primitives/Tag.tsx';
import { ReviewStateTag } from './ReviewStateTag.tsx';
import { Timeline } from './Timeline.tsx';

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
