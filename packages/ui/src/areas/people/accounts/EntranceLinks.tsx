import { styled } from 'styled-components';
import { Spread } from '../../../foundation/primitives/layout.ts';
import { Link, type Destination } from '../../../foundation/primitives/Link.tsx';
import { focusRing } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';

export interface EntranceLinksProps {
  /** The other ways in, shown under the form's button. @default none */
  links?: readonly { label: string; to: Destination }[];
}

const Row = styled(Spread)`
  a {
    padding: 2px 0;
    color: ${token.accent};
    text-decoration: none;
    ${focusRing}
    &:hover {
      text-decoration: underline;
    }
  }
`;

export const EntranceLinks = ({ links }: EntranceLinksProps) =>
  links && (
    <Row>
      {links.map(({ label, to }) => (
        <Link key={label} to={to}>
          {label}
        </Link>
      ))}
    </Row>
  );
