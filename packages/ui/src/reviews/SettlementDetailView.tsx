import { formatInstant, groupDigits, type SettlementDetail } from '@biopark/domain';
import { styled } from 'styled-components';
import { Thumbnail } from '../files/Thumbnail.tsx';
import { Alert } from '../primitives/Alert.tsx';
import { Descriptions } from '../primitives/Descriptions.tsx';
import { Inline, Muted, Stack } from '../primitives/layout.ts';
import { Section } from '../primitives/Section.tsx';
import { ReviewStateTag } from './ReviewStateTag.tsx';
import { Timeline } from './Timeline.tsx';

const Head = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;
  strong {
    font-size: 18px;
    font-weight: 600;
  }
`;

/** A settlement application, read-only, with what a reviewer should know first. */
export const SettlementDetailView = ({ settlement }: { settlement: SettlementDetail }) => (
  <Stack>
    <Head>
      {settlement.logoFile && <Thumbnail file={settlement.logoFile} size={52} />}
      <div>
        <Inline>
          <strong>{settlement.name}</strong>
          <ReviewStateTag state={settlement.auditState} />
        </Inline>
        <Muted>提交于 {formatInstant(settlement.createTime)}</Muted>
      </div>
    </Head>
    {settlement.warnings.map((warning) => (
      <Alert key={warning} tone="warning">
        {warning}
      </Alert>
    ))}
    <Section title="基本信息">
      <Descriptions
        items={[
          { label: '统一社会信用代码', value: settlement.creditCode },
          { label: '法定代表人', value: settlement.legalRepresentative },
          {
            label: '注册资本',
            value: `${groupDigits(settlement.capital)} ${settlement.capitalUnit}（${settlement.capitalType}）`,
          },
          { label: '成立日期', value: settlement.establishmentDate },
          { label: '所在地区', value: settlement.areaName },
          { label: '注册地址', value: settlement.registerAddr },
        ]}
      />
    </Section>
    <Section title="联系与入驻">
      <Descriptions
        items={[
          { label: '联系人', value: settlement.businessContacts },
          { label: '联系人职务', value: settlement.businessContactPosition },
          { label: '联系电话', value: settlement.businessContactTel },
          { label: '是否入驻园区', value: settlement.whetherSettled ? '是' : '否' },
          { label: '入驻房间', value: settlement.rooms.map((room) => room.name).join('\n') },
          { label: '企业服务专员', value: settlement.corporateServicePersonnel },
        ]}
      />
    </Section>
    <Section title="办理记录">
      <Timeline entries={settlement.timeline} />
    </Section>
  </Stack>
);
