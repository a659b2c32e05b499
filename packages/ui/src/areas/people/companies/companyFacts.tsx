import type { Company, CompanyRecord } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Link, type Destination } from '../../../foundation/primitives/Link.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { focusRing } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';

export interface CompanyLinkProps {
  /** Where a company's name leads. Keep its identity. @default the name is plain text */
  linkToCompany?(id: string): Destination;
}

const NameLink = styled(Link)`
  color: ${token.accent};
  text-decoration: none;
  ${focusRing}
  &:hover {
    text-decoration: underline;
  }
`;

export const companyNameCell = (
  { id, name }: Company,
  linkTo: CompanyLinkProps['linkToCompany'],
) => (linkTo ? <NameLink to={linkTo(id)}>{name}</NameLink> : name);

export const roomList = ({ rooms }: Pick<CompanyRecord, 'rooms'>): string =>
  rooms.map(({ number, fullName = number }) => fullName).join('、');

export const officerOf = ({ serviceOfficer, officerLeft }: CompanyRecord): string | null =>
  officerLeft ? `${serviceOfficer}（已离任）` : serviceOfficer;

export const companyStateTag = ({ outside, movedOutOn }: CompanyRecord) =>
  outside ? (
    <Tag tone="info">园外企业</Tag>
  ) : movedOutOn ? (
    <Tag>已迁出</Tag>
  ) : (
    <Tag tone="success">已入驻</Tag>
  );
