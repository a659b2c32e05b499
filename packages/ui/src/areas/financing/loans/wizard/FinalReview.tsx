import { groupDigits, loanPages, type LoanForm, type LoanProblem } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Alert } from '../../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../../foundation/primitives/Button.tsx';
import { Descriptions } from '../../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../../foundation/primitives/layout.ts';
import { Section } from '../../../../foundation/primitives/Section.tsx';
import { plainList } from '../../../../foundation/theme/mixins.ts';
import type { LoanProductChoice } from './loanInputs.tsx';

interface FinalReviewProps {
  form: LoanForm;
  products: readonly LoanProductChoice[];
  problems: readonly LoanProblem[];
  onGoTo(problem: LoanProblem): void;
}

const Links = styled.ul`
  ${plainList}
  margin-top: 4px;
  columns: 2 320px;
  li {
    padding: 1px 0;
    break-inside: avoid;
  }
  button {
    height: auto;
    min-height: 24px;
    max-width: 100%;
    text-align: left;
    white-space: normal;
  }
`;

const wan = (amount: string) => amount && `${groupDigits(amount)} 万元`;

/** The last look before submitting: what is applied for, and a link to each fault on any page. */
export const FinalReview = ({ form, products, problems, onGoTo }: FinalReviewProps) => (
  <Section title="提交前核对">
    <Stack>
      <Descriptions
        items={[
          { label: '申请企业', value: form.enterpriseName },
          {
            label: '申请产品',
            value: products
              .flatMap(({ id, productName }) => (form.productIds.includes(id) ? productName : []))
              .join('、'),
          },
          {
            label: '员工持股平台',
            value: form.isEmployeeStockOwnership === 1 ? '已设立' : '未设立',
          },
          { label: '意向债权融资', value: wan(form.intendedFinancingAmountClaims) },
          { label: '意向股权融资', value: wan(form.intendedFinancingAmountStockRight) },
        ]}
      />
      {problems.length > 0 && (
        <div data-path="problems">
          <Alert tone="danger">
            还有 {problems.length} 处需要修改，点击可前往：
            <Links>
              {problems.map((problem) => (
                <li key={problem.path}>
                  <Button variant="link" danger onClick={() => onGoTo(problem)}>
                    {[loanPages[problem.page]?.title, problem.place].filter(Boolean).join(' / ')}：
                    {problem.message}
                  </Button>
                </li>
              ))}
            </Links>
          </Alert>
        </div>
      )}
    </Stack>
  </Section>
);
