import type { CompanyBoard } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { SearchSelect, type SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Card, Muted } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../foundation/primitives/StateView.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { oneLine, plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { ChartCard } from '../../../patterns/charts/ChartCard.tsx';
import { Board, FigureTiles, MaybeLink, Panel, type LinkToPath } from './boardParts.tsx';
import { collectionBars } from './collectionSeries.ts';

export interface CompanyBoardViewProps {
  /** Undefined until the first answer. */
  board: CompanyBoard | undefined;
  /** Shown in place of the board, with 重试. @default none */
  error?: unknown;
  /** Asks for the board again. */
  onReload?(): void;
  /** Makes the links from figures and rows to their screens. */
  linkTo: LinkToPath;
  /** Lets staff look at another company. Without it the company is fixed. */
  chooser?: { search: SearchOptions; onChoose(companyId: string): void };
}

const Chooser = styled.div`
  max-width: 400px;
`;

const Panels = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;

  @media (min-width: 1024px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    > :last-child:nth-child(odd) {
      grid-column: 1 / -1;
    }
  }
`;

const Rows = styled.ul`
  ${plainList}

  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 0;
    border-top: 1px solid ${token.border};

    > div {
      flex: 1;
      min-width: 0;

      > * {
        display: block;
        ${oneLine}
      }
    }
  }

  a:not(:hover) {
    color: inherit;
  }

  ${Muted} {
    font-size: 12px;
  }
`;

const billSeries = collectionBars('已缴', '未缴');

/** One page of a company's workbench: its figures, and the first rows of the lists behind them. */
export function CompanyBoardView({
  board,
  error,
  onReload,
  linkTo,
  chooser,
}: CompanyBoardViewProps) {
  if (error || !board)
    return <Card>{error ? <FailureView error={error} onRetry={onReload} /> : <Skeleton />}</Card>;

  const { company, figures, months, panels } = board;
  const to = (link: string | undefined) => (link ? linkTo(link) : undefined);
  return (
    <Board>
      {chooser && (
        <Chooser>
          <SearchSelect
            aria-label="企业名称"
            value={{ value: company.id, label: company.name }}
            search={chooser.search}
            onValueChange={(chosen) => chosen && chooser.onChoose(chosen.value)}
          />
        </Chooser>
      )}
      {figures.length > 0 ? (
        <FigureTiles figures={figures} linkTo={linkTo} />
      ) : (
        <Card>
          <StateView state="forbidden" description="当前账号不能查看这一页的内容，请切换其他页签" />
        </Card>
      )}
      <Panels>
        {panels.map(({ title, link, items }) => (
          <Panel key={title} title={title} to={to(link)}>
            {items.length === 0 ? (
              <StateView state="empty" />
            ) : (
              <Rows>
                {items.map((item) => (
                  <li key={item.id}>
                    <div>
                      <MaybeLink to={to(item.link)}>{item.title}</MaybeLink>
                      <Muted>{item.note}</Muted>
                    </div>
                    {item.tag && <Tag tone={item.tone}>{item.tag}</Tag>}
                  </li>
                ))}
              </Rows>
            )}
          </Panel>
        ))}
      </Panels>
      {months && <ChartCard title="近 12 个月的费用" rows={months} series={billSeries} stacked />}
    </Board>
  );
}
