import { keyframes, styled } from 'styled-components';
import { ScopedDiv } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { useWording } from '../theme/wording.tsx';

const pulse = keyframes`
  50% { opacity: 0.45; }
`;

const Lines = styled(ScopedDiv)`
  display: grid;
  gap: 24px;
  padding: 20px 16px;
  animation: ${pulse} 1.4s ease-in-out infinite;
  > div {
    height: 16px;
    border-radius: 4px;
    background: ${token.border};
    &:nth-child(3n + 2) {
      width: 86%;
    }
    &:nth-child(3n) {
      width: 62%;
    }
  }
`;

/** Stands in for content on its first load. */
export const Skeleton = ({
  lines = 6,
}: {
  /** How many grey bars it draws. @default 6 */
  lines?: number;
}) => (
  <Lines role="status" aria-label={useWording()('加载中')}>
    {Array.from({ length: lines }, (_, line) => (
      <div key={line} />
    ))}
  </Lines>
);
