import { styled } from 'styled-components';
import { clampLines } from '../../foundation/theme/mixins.ts';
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
  /* White, since most logos are drawn for paper. */
  img {
    flex: none;
    box-sizing: border-box;
    max-width: 76px;
    height: 28px;
    padding: 2px;
    border-radius: 6px;
    background: white;
    object-fit: contain;
  }
  span {
    ${clampLines(2)}
    line-height: 1.3;
  }
`;

export const Brand = ({ name, logo }: { name: string; logo?: string | null }) => (
  <Mark>
    {logo ? (
      <img src={logo} alt="" />
    ) : (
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
    )}
    <span>{name}</span>
  </Mark>
);
