import type { PublishedCompanyPost } from '@biopark/domain/internal';
import { Building2 } from 'lucide-react';
import { styled } from 'styled-components';
import { Picture } from './Cover.tsx';
import { Facts, IconBadge } from './siteStyles.ts';

const Row = styled.div`
  display: flex;
  align-items: start;
  gap: 16px;
  img {
    width: 48px;
    height: 48px;
    border-radius: 12px;
    object-fit: contain;
  }
  h2,
  h3 {
    font-size: 17px;
  }
`;

/** A company's logo, name and line of business. */
export const CompanyName = ({
  company,
  heading: Heading,
}: {
  company: PublishedCompanyPost;
  heading: 'h2' | 'h3';
}) => (
  <Row>
    <IconBadge>
      <Picture id={company.logoId} fallback={<Building2 />} />
    </IconBadge>
    <div>
      <Heading>{company.companyName}</Heading>
      <Facts>{company.title}</Facts>
    </div>
  </Row>
);
