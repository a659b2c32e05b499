import {
  addDays,
  demandStateLabels,
  demandSummary,
  formatInstant,
  fromFen,
  groupDigits,
  loanStateLabels,
  loanSummaries,
  parkDate,
  passStateLabels,
  passWindowText,
  sitePaths,
  type BoardItem,
  type BoardTone,
  type CatalogueMark,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import { countOf } from '../../../../platform/db/queries.ts';
import { productsOnOffer } from '../../../financing/index.ts';
import {
  itemsMatching,
  passesMatching,
  passLink,
  passTitle,
  stateOf,
} from '../../../operations/index.ts';
import { articlesIn } from '../../../publishing/index.ts';
import { demandLink, demandsMatching, demandTitle } from '../../../services/index.ts';
import { countFigure, ofModule, PANEL_ROWS, type BoardPart } from './boardScope.ts';

const CLOSING_DAYS = 30;

/** By the state codes of demands, passes and loans. */
const tones: Record<string | number, BoardTone> = {
  waiting: 'info',
  working: 'warning',
  pending: 'info',
  approved: 'success',
  inside: 'warning',
  done: 'success',
  rejected: 'danger',
  2000: 'info',
  2001: 'success',
  2002: 'danger',
  2003: 'warning',
};

const demands: BoardPart = async (scope) => {
  const list = (query = '') => scope.path(`/ServiceList${query}`, `/ServiceList${query}`);
  const figures = [];
  for (const state of ['waiting', 'working', 'done'] as const) {
    const count = await countOf(demandsMatching(scope, { state }));
    figures.push(countFigure(`${demandStateLabels[state]}的需求`, count, list(`?state=${state}`)));
  }
  const latest = await demandsMatching(scope).limit(PANEL_ROWS).execute();
  const items = latest.map((row) => ({
    id: row.id,
    title: demandSummary(row),
    note: `${demandTitle(row)} · ${formatInstant(row.createdAt)}`,
    tag: demandStateLabels[row.state],
    tone: tones[row.state],
    link: demandLink(row),
  }));
  return { figures, panels: [{ title: '服务需求', link: list(), items }] };
};

const passes: BoardPart = async (scope) => {
  if (!scope.may('passes.request')) return {};
  const usable = await countOf(passesMatching(scope, { state: 'approved' }));
  const latest = await passesMatching(scope).orderBy('id', 'desc').limit(PANEL_ROWS).execute();
  const items = latest.map((row) => ({
    id: row.id,
    title: passTitle(row),
    note: passWindowText(row),
    tag: passStateLabels[stateOf(row, scope.now)],
    tone: tones[stateOf(row, scope.now)],
    link: passLink(row.id),
  }));
  return {
    figures: [countFigure('待通行的申请', usable, scope.path('/passes?state=approved'))],
    panels: [{ title: '通行申请', link: scope.path('/passes'), items }],
  };
};

const shelf =
  (mark: CatalogueMark, name: string, link: string): BoardPart =>
  async (scope) => {
    if (!scope.may('catalogue.book')) return {};
    const shelved = itemsMatching(scope.db, mark).where('available', '=', 1);
    const items = (await shelved.limit(PANEL_ROWS).execute()).map((item) => ({
      id: item.id,
      title: item.name,
      note: item.belongCompany,
      tag: `${groupDigits(fromFen(item.price))} 元`,
      link: `${link}${link.includes('?') ? '&' : '?'}${new URLSearchParams({ name: item.name })}`,
    }));
    return {
      figures: [countFigure(`可预约的${name}`, await countOf(shelved), link)],
      panels: [{ title: `最新${name}`, link, items }],
    };
  };

const orders: BoardPart = async (scope) => {
  if (!scope.may('catalogue.book')) return {};
  const figures = [];
  for (const [mark, name] of [
    ['device', '设备'],
    ['service', '服务'],
  ] as const) {
    const waiting = scope.db
      .selectFrom('bookings')
      .where((eb) => eb.and({ mark, companyId: scope.onlyCompany, status: 0 }));
    const link = scope.path(`/myOrders?mark=${mark}&status=0`);
    figures.push(countFigure(`待答复的${name}预约`, await countOf(waiting), link));
  }
  return { figures };
};

const products: BoardPart = async ({ db }) => {
  const offered = await productsOnOffer(db);
  const items = offered.slice(0, PANEL_ROWS).map((product) => ({
    id: product.id,
    title: product.productName,
    note: `年利率 ${product.minRate}% 起 · ${product.bankList.map(({ bankName }) => bankName).join('、')}`,
    tag: `最高 ${groupDigits(product.maxAmount)} 万元`,
    link: `/FinancialDetails/${product.id}`,
  }));
  return {
    figures: [countFigure('可申请的产品', offered.length, '/Financial', '款')],
    panels: [{ title: '金融产品', link: '/Financial', items }],
  };
};

const loans: BoardPart = async (scope) => {
  if (!scope.may('loans.apply', 'loans.view')) return {};
  const { db } = scope;
  const link = scope.path('/loansList', '/LoanHistory');
  const submitted = db
    .selectFrom('loans')
    .select(['id', 'orderNumber', 'state', 'debtFen', 'equityFen', 'createdAt'])

    .where('state', '!=', 1000);
  const credit = await db
    .selectFrom('loanDecisions')
    .select(sql<number>`coalesce(sum(credit_fen), 0)`.as('fen'))
    .where('state', '=', 1004)
    .where('loanId', 'in', submitted.clearSelect().select('id').where('state', '!=', 1010))
    .executeTakeFirstOrThrow();
  const latest = await submitted.orderBy('createdAt', 'desc').limit(PANEL_ROWS).execute();
  const items = latest.map(({ id, orderNumber, state, debtFen, equityFen, createdAt }) => ({
    id,
    title: `申请 ${groupDigits(fromFen(debtFen + equityFen, '万元'))} 万元`,
    note: `${orderNumber} · ${formatInstant(createdAt)}`,
    tag: loanStateLabels[loanSummaries[state]],
    tone: tones[loanSummaries[state]],
    link: scope.path(`/loansList?id=${id}`, `/LoanHistory?id=${id}`),
  }));
  return {
    figures: [
      countFigure('已提交的贷款申请', await countOf(submitted), link, '笔'),
      { label: '已获授信', value: fromFen(credit.fen, '万元'), unit: '万元', link },
    ],
    panels: [{ title: '贷款申请', link, items }],
  };
};

const policies: BoardPart = async ({ db, now }) => {
  const today = parkDate(now);
  const published = (column: 'policies' | 'notices') =>
    articlesIn(db, [column], { state: 'published' });
  async function itemsOf(query: ReturnType<typeof published>, pathOf: (id: string) => string) {
    const rows = await query.orderBy('a.id', 'desc').limit(PANEL_ROWS).execute();
    return rows.map(({ id, title, source, publishedAt, deadline }): BoardItem => ({
      id,
      title,
      note: [source, publishedAt && parkDate(publishedAt)].filter(Boolean).join(' · '),
      ...(deadline &&
        (deadline < today ? { tag: '已截止' } : { tag: `${deadline} 截止`, tone: 'warning' })),
      link: pathOf(id),
    }));
  }
  const latest = (column: 'policies' | 'notices') =>
    published(column).orderBy('a.publishedAt', 'desc');
  const open = published('policies').where('a.deadline', '>=', today);
  const closing = open.where('a.deadline', '<=', addDays(today, CLOSING_DAYS));
  return {
    figures: [
      countFigure('已发布的政策', await countOf(published('policies')), sitePaths.policies),
      countFigure('正在申报', await countOf(open), undefined),
      countFigure(`${CLOSING_DAYS} 天内截止`, await countOf(closing), undefined),
    ],
    panels: [
      { title: '正在申报', items: await itemsOf(open.orderBy('a.deadline'), sitePaths.policy) },
      {
        title: '最新政策',
        link: sitePaths.policies,
        items: await itemsOf(latest('policies'), sitePaths.policy),
      },
      { title: '园区公告', items: await itemsOf(latest('notices'), sitePaths.article) },
    ],
  };
};

export const serviceParts = [ofModule('demands', demands), ofModule('gate', passes)];

export const marketParts = [
  shelf('device', '共享设备', '/sharedResources'),
  shelf('service', '企业服务', '/sharedResources?tab=service'),
  orders,
].map((part) => ofModule('catalogue', part));

export const foundationParts = [products, loans].map((part) => ofModule('loans', part));
export const policyParts = [policies];
