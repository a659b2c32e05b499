import {
  billFamilies,
  formatInstant,
  fromFen,
  groupDigits,
  parkDate,
  type ApplicationStage,
  type BoardTone,
} from '@biopark/domain/internal';
import { countOf } from '../../../../platform/db/queries.ts';
import { applicationGroupsOf, sizeOf } from '../../../../platform/workflow/applicationGroups.ts';
import { pageOfApplications } from '../../../../platform/workflow/applications.ts';
import { balanceOf, collectionOf, owing, visibleBills } from '../../../money/index.ts';
import { hazardsMatching, ownHazardLink } from '../../../operations/index.ts';
import { countFigure, ofModule, PANEL_ROWS, type BoardPart } from './boardScope.ts';

const bills: BoardPart = async (scope) => {
  if (!scope.may('bills.view')) return {};
  const today = parkDate(scope.now);
  const { due, overdue, credit } = await balanceOf(scope, scope.onlyCompany);
  const link = scope.path('/myBills?standing=owing', '/arrears');
  const first = await visibleBills(scope)
    .where(owing)
    .select(['id', 'family', 'item', 'periodStart', 'payDate', 'cost', 'paid'])
    .orderBy((eb) => eb('payDate', 'is', null))
    .orderBy('payDate')
    .orderBy('id')
    .limit(PANEL_ROWS)
    .execute();
  return {
    figures: [
      {
        label: '逾期未缴',
        value: fromFen(overdue),
        unit: '元',
        tone: overdue > 0 ? 'danger' : undefined,
        link,
      },
      {
        label: '待缴（未逾期）',
        value: fromFen(due - overdue),
        unit: '元',
        link,
      },
      ...(credit > 0
        ? [
            {
              label: '预收款',
              value: fromFen(credit),
              unit: '元',
              link: scope.path('/myBills', '/companyAccounts'),
            },
          ]
        : []),
    ],
    months: (await collectionOf(scope, {})).months,
    panels: [
      {
        title: '待缴账单',
        link,
        items: first.map(({ id, family, item, periodStart, payDate, cost, paid }) => ({
          id,
          title: `${billFamilies[family].label} ${item}`,
          note: `${periodStart.slice(0, 7)} 账期${payDate ? `，缴费日期 ${payDate}` : ''}`,
          tag: `${groupDigits(fromFen(cost - paid))} 元`,
          tone: payDate && payDate < today ? 'danger' : 'neutral',
          link: scope.path(`/myBills?id=${id}`),
        })),
      },
    ],
  };
};

const hazards: BoardPart = async (scope) => {
  if (!scope.may('hazards.answer', 'safety.manage')) return {};
  const today = parkDate(scope.now);
  const owed = hazardsMatching(scope, { stage: 'owed' });
  const link = scope.path('/myHazards?stage=owed', '/safetyRecordManage?stage=owed');
  const first = await owed
    .clearOrderBy()
    .orderBy((eb) => eb('hazards.deadline', 'is', null))
    .orderBy('hazards.deadline')
    .orderBy('hazards.id')
    .limit(PANEL_ROWS)
    .execute();
  return {
    figures: [countFigure('待整改隐患', await countOf(owed), link)],
    panels: [
      {
        title: '待整改隐患',
        link,
        items: first.map(({ id, description, deadline }) => ({
          id,
          title: description,
          note: deadline ? `整改期限 ${deadline}` : '未定期限',
          ...(deadline && deadline < today && { tag: '已逾期', tone: 'danger' }),
          link: scope.path(ownHazardLink(id)),
        })),
      },
    ],
  };
};

const stageTones: Record<ApplicationStage, BoardTone> = {
  waiting: 'info',
  done: 'success',
  refused: 'danger',
  closed: 'neutral',
};

/** The caller's own, so staff who look at a company get none. */
const personal: BoardPart = async (scope) => {
  const { db, user } = scope;
  if (user.companyId !== scope.onlyCompany) return {};
  const groups = await applicationGroupsOf(scope);
  const waiting = sizeOf(groups.filter(({ stage }) => stage === 'waiting'));
  const latest = await pageOfApplications(db, groups, { pageNum: 1, pageSize: PANEL_ROWS });
  const messages = await db
    .selectFrom('messages')
    .selectAll()
    .where('userId', '=', user.id)
    .orderBy('id', 'desc')
    .limit(PANEL_ROWS)
    .execute();
  return {
    figures: [countFigure('我的在办申请', waiting, '/myApplications?stage=waiting')],
    panels: [
      {
        title: '我的申请',
        link: '/myApplications',
        items: latest.list.map((application) => ({
          id: application.id,
          title: application.title,
          note: `${application.kind} · ${formatInstant(application.submittedAt)}`,
          tag: application.stateLabel,
          tone: stageTones[application.stage],
          link: application.link,
        })),
      },
      {
        title: '最新消息',
        link: '/inbox',
        items: messages.map(({ id, title, body, link, readAt }) => ({
          id,
          title,
          note: body,
          ...(!readAt && { tag: '未读', tone: 'info' }),
          link: link ?? '/inbox',
        })),
      },
    ],
  };
};

export const overviewParts = [bills, ofModule('safety', hazards), personal];
