import { loanPages, type LoanProblem } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { ForScreenReaders } from '../../../../foundation/primitives/layout.ts';
import { NARROW, plainButton, visuallyHidden } from '../../../../foundation/theme/mixins.ts';
import { token } from '../../../../foundation/theme/tokens.ts';

interface PageStepsProps {
  page: number;
  /** Their pages are marked. */
  problems?: readonly LoanProblem[];
  onPageChange(page: number): void;
}

const Steps = styled.nav`
  display: flex;
  border-bottom: 1px solid ${token.border};
  > button {
    ${plainButton}
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 8px;
    margin-bottom: -1px;
    padding: 10px 4px;
    border-bottom: 2px solid transparent;
    color: ${token.textMuted};
    > i {
      flex: none;
      width: 22px;
      border-radius: 50%;
      background: ${token.surfaceHover};
      font-size: 12px;
      font-style: normal;
      line-height: 22px;
    }
    &:hover {
      color: ${token.text};
    }
    &[aria-current] {
      border-color: ${token.accent};
      color: ${token.accent};
      font-weight: 600;
      > i {
        background: ${token.accent};
        color: ${token.onAccent};
      }
    }
    &[data-wanting] > i {
      background: ${token.danger};
      color: ${token.onAccent};
    }
    ${NARROW} {
      gap: 4px;
      padding-inline: 2px;
      &:not([aria-current]) > span {
        ${visuallyHidden}
      }
    }
  }
`;

/** The six pages, any of which can be opened. */
export const PageSteps = ({ page, problems = [], onPageChange }: PageStepsProps) => (
  <Steps aria-label="申请表的六页">
    {loanPages.map(({ title }, index) => {
      const wanting = problems.some((problem) => problem.page === index);
      return (
        <button
          key={title}
          type="button"
          aria-current={index === page ? 'step' : undefined}
          data-wanting={wanting || undefined}
          onClick={() => onPageChange(index)}
        >
          <i aria-hidden>{index + 1}</i>
          <span>{title}</span>
          {wanting && <ForScreenReaders>（需修改）</ForScreenReaders>}
        </button>
      );
    })}
  </Steps>
);
