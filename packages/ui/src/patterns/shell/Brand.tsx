import { styled } from 'styled-components';
import { oneLine } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';

const Mark = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  color: ${token.navText};
  font-size: 15px;
  font-weight: 600;
  svg {
    flex: none;
  }
  span {
    ${oneLine}
  }
`;

export const Brand = ({ name }: { name: string }) => (
  <Mark>
    <svg width="28" height="28" viewBox="0 0 32 32" aria-hidden>
      <rect width="32" height="32" rx="8" fill={token.navActive} />
      <path
        d="M16 7l7.8 4.5v9L16 25l-7.8-4.5v-9z"
        fill="none"
        stroke="currentColor"
        strokeWidth="2"
        strokeLinejoin="round"
      />
      <circle cx="16" cy="16" r="3" fill="currentColor" />
    </svg>
    <span>{name}</span>
  </Mark>
);
