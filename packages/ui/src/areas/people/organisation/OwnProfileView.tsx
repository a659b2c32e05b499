import type { OwnProfile } from '@biopark/domain/internal';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { TitledCard } from '../accounts/TitledCard.tsx';
import { RoleTags } from '../accounts/userColumns.tsx';
import { roomList } from '../companies/companyFacts.tsx';

export interface OwnProfileViewProps {
  /** The signed-in user's. */
  profile: OwnProfile;
}

/** Who the user is, what the park has on file for their company, and whom to call about it. */
export function OwnProfileView({
  profile: { person, company, parkContacts },
}: OwnProfileViewProps) {
  const contacts = (duty: string) => ({
    label: duty,
    value: parkContacts
      .filter((contact) => contact.duty === duty)
      .map(({ realname, phone }) => `${realname} ${phone ?? ''}`)
      .join('\n'),
  });
  return (
    <Stack>
      <TitledCard title="个人信息">
        <Descriptions
          items={[
            { label: '姓名', value: person.realname },
            { label: '手机号', value: person.phone },
            { label: '角色', value: <RoleTags roles={person.roles} /> },
            ...(person.departmentName ? [{ label: '部门', value: person.departmentName }] : []),
          ]}
        />
      </TitledCard>
      {company && (
        <TitledCard title={company.name}>
          <Descriptions
            items={[
              { label: '统一社会信用代码', value: company.creditCode },
              { label: '法定代表人', value: company.legalRepresentative },
              { label: '注册地址', value: company.registerAddr },
              { label: '房间', value: roomList(company) },
              ...[...new Set(parkContacts.map(({ duty }) => duty))].map(contacts),
            ]}
          />
          <Muted>登记信息有变化时，请联系园区更正。</Muted>
        </TitledCard>
      )}
    </Stack>
  );
}
