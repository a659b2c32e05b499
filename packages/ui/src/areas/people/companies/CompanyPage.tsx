import { groupDigits, parkDate, type CompanyProfile } from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Card, Inline, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { Link, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { focusRing, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { companyStateTag, officerOf, roomList } from './companyFacts.tsx';
import { useCompanyChanges, type CompanyManagement } from './useCompanyChanges.tsx';

export interface CompanyPageProps {
  /** What the page shows. */
  company: CompanyProfile;
  /** The screens that show this company's records. An empty group is left out. @default none */
  linkGroups?: { title: string; links: { label: string; icon?: ReactNode; to: Destination }[] }[];
  /** Without it the page is read-only. */
  management?: CompanyManagement;
}

const Name = styled.h2`
  margin: 0;
  font-size: 18px;
  font-weight: 600;
  overflow-wrap: anywhere;
`;

const Links = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(148px, 1fr));
  gap: 8px;
  a {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 10px 12px;
    border: 1px solid ${token.border};
    border-radius: ${token.radius};
    color: ${token.text};
    text-decoration: none;
    ${focusRing}
    &:hover {
      border-color: ${token.accent};
      color: ${token.accent};
    }
  }
  svg {
    flex: none;
    width: 16px;
    height: 16px;
    color: ${token.accent};
  }
`;

/** One company: who it is, what it owes, and the ways to its bills, demands and appointments. */
export function CompanyPage({ company, linkGroups = [], management }: CompanyPageProps) {
  const { buttons, dialogs } = useCompanyChanges(management);
  const { debt, notDue, held, timeline } = company;
  const groups = linkGroups.filter(({ links }) => links.length > 0);
  return (
    <Stack>
      <Card>
        <Stack>
          <Spread>
            <Inline>
              <Name>{company.name}</Name>
              {companyStateTag(company)}
            </Inline>
            <Inline>{buttons(company)}</Inline>
          </Spread>
          {debt && (
            <Figures
              label="欠费情况"
              items={[
                { label: '逾期账单', value: debt.bills, unit: '张' },
                {
                  label: '逾期欠费',
                  value: groupDigits(debt.amount),
                  unit: '元',
                  tone: debt.bills > 0 ? 'danger' : undefined,
                },
                ...(notDue
                  ? [{ label: '待缴（未逾期）', value: groupDigits(notDue.amount), unit: '元' }]
                  : []),
                ...Object.entries({
                  待退: held?.surplus,
                  预收款: held?.credit,
                  押金: held?.deposit,
                }).flatMap(([label, amount = '0']) =>
                  Number(amount) > 0 ? { label, value: groupDigits(amount), unit: '元' } : [],
                ),
              ]}
            />
          )}
          <Descriptions
            items={[
              { label: '统一社会信用代码', value: company.creditCode },
              { label: '法定代表人', value: company.legalRepresentative },
              { label: '注册地址', value: company.registerAddr },
              { label: '联系人', value: company.contactName },
              { label: '联系电话', value: company.contactTel },
              { label: '企业超级管理员', value: company.superAdmins.join('、') },
              { label: '房间', value: roomList(company) },
              { label: '企业服务专员', value: officerOf(company) },
              { label: '区域负责人', value: company.stewards.join('、') },
              { label: '企业来源', value: company.source?.name },
              { label: '曾用名', value: company.formerNames.join('\n') },
              { label: '登记日期', value: parkDate(company.createTime) },
              ...(company.movedOutOn ? [{ label: '迁出日期', value: company.movedOutOn }] : []),
            ]}
          />
        </Stack>
      </Card>
      {groups.length > 0 && (
        <Card as="nav" aria-label="该企业的业务记录">
          <Stack>
            {groups.map(({ title, links }) => (
              <Section key={title} title={title}>
                <Links>
                  {links.map(({ label, icon, to }) => (
                    <li key={to.href}>
                      <Link to={to}>
                        {icon}
                        {label}
                      </Link>
                    </li>
                  ))}
                </Links>
              </Section>
            ))}
          </Stack>
        </Card>
      )}
      {timeline.length > 0 && (
        <Card>
          <Section title="变更记录">
            <Timeline entries={timeline} />
          </Section>
        </Card>
      )}
      {dialogs}
    </Stack>
  );
}
