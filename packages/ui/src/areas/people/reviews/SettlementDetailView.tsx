import { groupDigits, type SettlementDetail } from '@biopark/domain/internal';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { ApplicationFrame } from './ApplicationFrame.tsx';

/** A settlement application, read-only. */
export const SettlementDetailView = ({ settlement }: { settlement: SettlementDetail }) => (
  <ApplicationFrame application={settlement} name={settlement.name} logo={settlement.logoFile}>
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
  </ApplicationFrame>
);
