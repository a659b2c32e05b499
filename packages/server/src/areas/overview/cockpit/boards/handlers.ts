import {
  companyBoardCalls,
  type CompanyBoard,
  type CompanyBoardPage,
} from '@biopark/domain/internal';
import { companyBoardQuerySchema } from '@biopark/domain/internal/schemas';
import { companyFor } from '../../../../platform/backend/companyScope.ts';
import { handle } from '../../../../platform/backend/handler.ts';
import type { Db } from '../../../../platform/db/store.ts';
import { boardScope, type BoardPart } from './boardScope.ts';
import { foundationParts, marketParts, policyParts, serviceParts } from './offers.ts';
import { overviewParts } from './overview.ts';

async function firstCompanyId(db: Db): Promise<string | undefined> {
  const settled = db.selectFrom('companies').select('id').where('settled', '=', 1);
  return (await settled.orderBy('id').limit(1).executeTakeFirst())?.id;
}

const boardHandler = (page: CompanyBoardPage, title: string, parts: readonly BoardPart[]) =>
  handle(companyBoardCalls[page], {
    title,
    slow: page === 'overview' || undefined,
    access: 'demands.raise',
    input: companyBoardQuerySchema,
    async run(context, { companyId }) {
      const company = await companyFor(context, companyId ?? (await firstCompanyId(context.db)), {
        afterMoveOut: true,
      });
      const scope = boardScope(context, company.id);
      const board: CompanyBoard = { company, figures: [], panels: [] };
      for (const part of parts) {
        const { figures = [], panels = [], months } = await part(scope);
        board.figures.push(...figures);
        board.panels.push(...panels);
        board.months ??= months;
      }
      return board;
    },
  });

export const boardHandlers = [
  boardHandler('overview', '企业总览', overviewParts),
  boardHandler('service', '服务工作台', serviceParts),
  boardHandler('market', '市场工作台', marketParts),
  boardHandler('foundation', '金融工作台', foundationParts),
  boardHandler('policy', '政策工作台', policyParts),
];
