import { beforeAll, expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { sharedPark } from '../../../testing/testPark.ts';
import { formFor, textFile } from './testing/applications.ts';

const park = sharedPark({ companies: 4, months: 1 });
const BOTH_BANKS = '生物医药研发贷';
const FIRST_BANK = '科创人才贷';
/** The finance clerk of the first company. */
const CLERK = '13612000002';
const terms = { checkState: 1004, creditAmount: '300', interestRate: '3.45', term: 18 };

let tenant, other, reviewer, bankA, bankB;
beforeAll(async () => {
  [tenant, other, reviewer, bankA, bankB] = await Promise.all(
    ['tenant1', 'tenant2', 'reviewer', 'bank1', 'bank2'].map((name) => park.as(name)),
  );
});

async function submitted(...products) {
  const form = await formFor(tenant, ...products);
  const ref = await tenant.loans.add(form);
  return { form, ref, on: { ...ref, productId: form.productIds[0] } };
}

async function passed(...products) {
  const loan = await submitted(...products);
  await reviewer.loans.firstCheck({ ...loan.ref, checkState: 1002 });
  return loan;
}

const idsOf = async (api, query = {}) =>
  (await api.loans.list({ pageSize: 200, ...query })).rows.map(({ id }) => id);
const valuesOf = async (file) => (await cellsOf(file)).map((row) => row.map((cell) => cell?.v));
const inboxOf = async (subjectId) =>
  (await park.rows('messages', { subjectId })).map(({ title }) => title);

test('a draft keeps whatever was typed, is hidden from reviewers, and is submitted once', async () => {
  const typed = { enterpriseName: '', intendedFinancingAmountClaims: '12.', uscc: '915' };
  const started = await tenant.loans.saveDraft({ ...typed, enterpriseName: '犇鑫' });
  const draft = await tenant.loans.saveDraft({ ...started, ...typed });
  expect((await tenant.loans.detail(draft)).draft).toMatchObject({ version: 2, form: typed });
  await expect(tenant.loans.saveDraft(started)).rejects.toThrow('已在另一个窗口修改');
  expect(await idsOf(reviewer)).not.toContain(draft.baseId);
  await expect(tenant.loans.submit(draft)).rejects.toMatchObject({
    fieldErrors: { uscc: '统一社会信用代码应为18位', 'groupPersons.0.duty': '请输入职务' },
  });

  const application = { ...(await formFor(tenant, BOTH_BANKS)), ...draft };
  const outcomes = await Promise.allSettled([1, 2].map(() => tenant.loans.submit(application)));
  expect(outcomes.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
  const loan = await reviewer.loans.checkDetail(draft);
  expect(loan).toMatchObject({ checkState: 1001, orderNumber: 'DK202603180001', draft: null });
  expect(loan.netProfits[0]).toEqual({ yearNum: '2025', netProfit: '-350.5' });
  await expect(tenant.loans.discard(draft.baseId)).rejects.toThrow('该申请现为“审核中”');
});

test('a retired product, a foreign file and a fourth year are refused, and leave no draft', async () => {
  const form = await formFor(tenant, BOTH_BANKS);
  const before = await idsOf(tenant);
  const [retired] = await park.rows('loanProducts', { available: 0 });
  const add = (changes) => tenant.loans.add({ ...form, ...changes });
  await expect(add({ productIds: [retired.id] })).rejects.toThrow('已下架');
  await expect(add({ bpFiles: [await textFile(other, '别家.txt')] })).rejects.toThrow('附件不存在');
  await expect(add({ netProfits: [...form.netProfits, {}] })).rejects.toThrow('净利润最多3行');
  expect(await idsOf(tenant)).toEqual(before);
});

test("the first round returns, sees what changed, and passes to the chosen products' banks only", async () => {
  const { ref } = await submitted(FIRST_BANK);
  const check = (checkState, more) => reviewer.loans.firstCheck({ ...ref, checkState, ...more });
  await expect(tenant.loans.saveDraft({ ...ref, version: 2 })).rejects.toThrow('不能再做此操作');
  await expect(check(1006, { requests: [' '] })).rejects.toThrow('请至少填写一条补充要求');
  await expect(check(1003)).rejects.toThrow('请填写不通过的原因');
  await check(1006, { requests: ['补充附注', '', '核对人数'] });
  await expect(check(1002)).rejects.toThrow('孙立新');

  const returned = await tenant.loans.detail(ref);
  expect(returned.firstAddDataRemark).toEqual(['补充附注', '核对人数']);
  const report = await textFile(tenant, '附注.txt');
  const draft = await tenant.loans.saveDraft({
    ...ref,
    version: returned.draft.version,
    employeeNum: '50',
    employeeFiles: [report],
  });
  expect((await reviewer.loans.detail(ref)).employeeNum).toBe('46');
  await expect(reviewer.files.view(report.id)).rejects.toThrow('文件不存在');

  await tenant.loans.submit(draft);
  expect((await reviewer.loans.detail(ref)).changes).toEqual([
    { label: '团队实力 / 员工人数', before: '46 人', after: '50 人' },
    { label: '团队实力 / 人员证明材料', before: '', after: '附注.txt' },
  ]);
  await expect(check(1002, { revision: 1 })).rejects.toThrow('企业已更新申请资料');
  expect(await idsOf(bankA)).not.toContain(ref.baseId);
  await check(1002, { revision: 2 });

  expect(await idsOf(bankA, { qryCheckState: 9000 })).toContain(ref.baseId);
  expect(await (await bankA.files.view(report.id)).text()).toBe('附注.txt');
  await expect(bankB.loans.checkDetail(ref)).rejects.toThrow('贷款申请不存在');
  await expect(bankB.files.view(report.id)).rejects.toThrow('文件不存在');
  expect(await inboxOf(ref.baseId)).toEqual(
    expect.arrayContaining(['贷款申请初审退回补充', '贷款申请初审通过', '有新的贷款申请待复审']),
  );
});

test("one bank's request neither shows to nor alters another's offer", async () => {
  const { ref, on } = await passed(BOTH_BANKS);
  await bankA.loans.secondCheck({ ...on, ...terms });
  const seenByA = await bankA.loans.checkDetail(ref);
  park.passMinutes(5);
  await bankB.loans.secondCheck({ ...on, ...terms, checkState: 1008, requests: ['银行流水'] });

  const seenByB = await bankB.loans.checkDetail(ref);
  expect(seenByB).toMatchObject({
    bankState: 1008,
    creditInstitutions: [],
    bankAddDataRemark: ['银行流水'],
  });
  expect(
    JSON.stringify([seenByB, await valuesOf(await bankB.loans.export([ref.baseId]))]),
  ).not.toMatch(/澄江|3\.45/);
  expect(await idsOf(bankB, { qryCheckState: 1004 })).not.toContain(ref.baseId);
  expect(await idsOf(bankA, { qryCheckState: 1008 })).not.toContain(ref.baseId);
  const decisions = await tenant.loans.decisions(ref.baseId);
  expect(decisions).toMatchObject([
    { bankCheckState: 1004, offer: { creditAmount: '300', interestRate: '3.45', term: 18 } },
    { bankCheckState: 1008, offer: null },
  ]);
  await expect(tenant.loans.withdraw(ref.baseId)).rejects.toThrow('不能再做此操作');

  const [statement, plan] = [
    await textFile(tenant, '流水.txt'),
    await textFile(tenant, '上市.txt'),
  ];
  const answer = {
    ...ref,
    productIds: [on.productId],
    checkRemark: '已附',
    fileIds: [statement.id],
  };
  await expect(tenant.loans.supplement({ ...answer, bpFiles: [] })).rejects.toThrow(
    '请上传商业计划书',
  );
  await tenant.loans.supplement({
    ...answer,
    enterpriseName: '改名',
    intendedFinancingAmountClaims: '800',
    ipoPlanFiles: [plan],
  });

  expect(await bankA.loans.checkDetail(ref)).toEqual(seenByA);
  for (const { id } of [statement, plan]) {
    await expect(bankA.files.view(id)).rejects.toThrow('文件不存在');
    expect((await bankB.files.view(id)).size).toBeGreaterThan(0);
  }
  const { bankState, changes } = await bankB.loans.checkDetail(ref);
  expect([bankState, changes.map(({ after }) => after)]).toEqual([1009, ['800 万元', '上市.txt']]);
  const atOffer = { ...ref, decisionId: decisions[0].id };
  expect((await tenant.loans.detail(atOffer)).intendedFinancingAmountClaims).toBe('500');
  await expect(bankB.loans.checkDetail(atOffer)).rejects.toThrow('不存在');
  expect((await tenant.loans.detail(ref)).checkState).toBe(1004);
});

test('an offer is checked, final, accepted once, and takes after-loan files from both sides', async () => {
  const { ref, on } = await passed(BOTH_BANKS, FIRST_BANK);
  const offer = (more) => bankA.loans.secondCheck({ ...on, ...terms, ...more });
  await expect(offer({ creditAmount: '0' })).rejects.toThrow('应大于0');
  await expect(offer({ interestRate: '3.45678' })).rejects.toThrow('最多保留4位小数');
  await expect(offer({ term: 0 })).rejects.toThrow('1到360个月');
  await expect(offer({ creditAmount: '600' })).rejects.toThrow('高于企业申请的 500 万元');
  await offer({ creditAmount: '600', overRequest: true });
  await expect(offer()).rejects.toThrow('已由吴海涛');
  await expect((await park.as('admin')).loans.secondCheck({ ...on, ...terms })).rejects.toThrow(
    '已关联银行',
  );
  expect((await bankB.loans.detail(ref)).productList).toHaveLength(1);

  const [offered, open] = await tenant.loans.decisions(ref.baseId);
  await expect(tenant.loans.accept(open.id)).rejects.toThrow('接受');
  await tenant.loans.accept(offered.id);
  await expect(tenant.loans.accept(offered.id)).rejects.toThrow('只能接受一次');

  const add = async (api, decisionId) =>
    api.loans.addAfterLoanFiles({ decisionId, fileIds: [(await textFile(api, '合同.txt')).id] });
  await expect(add(tenant, open.id)).rejects.toThrow('同意授信后');
  await expect(add(bankB, offered.id)).rejects.toThrow('不存在');
  await add(tenant, offered.id);
  await add(bankA, offered.id);
  const papers = await reviewer.loans.afterLoanFiles(ref.baseId);
  expect(papers.map(({ author }) => author)).toEqual(['唐子墨', '吴海涛']);
  expect(await bankB.loans.afterLoanFiles(ref.baseId)).toEqual([]);
  for (const { id } of papers.flatMap(({ files }) => files)) {
    for (const api of [tenant, bankA]) await api.files.view(id);
    for (const api of [other, bankB])
      await expect(api.files.view(id)).rejects.toThrow('文件不存在');
  }
});

test('a withdrawn application cannot be decided, and its copy starts again with the same files', async () => {
  const { form, ref, on } = await passed(BOTH_BANKS);
  await expect(tenant.loans.copy(ref.baseId)).rejects.toThrow('不能再做此操作');
  await tenant.loans.withdraw(ref.baseId);
  await expect(bankA.loans.secondCheck({ ...on, ...terms })).rejects.toThrow('企业已撤回');
  expect(await idsOf(bankA, { qryCheckState: 9000 })).not.toContain(ref.baseId);

  const { draft, copiedFrom } = await tenant.loans.detail(await tenant.loans.copy(ref.baseId));
  expect(draft.form).toEqual(form);
  await tenant.loans.submit({ ...draft.form, baseId: draft.baseId, version: draft.version });
  expect(await reviewer.loans.detail(ref)).toMatchObject({
    checkState: 1010,
    orderNumber: copiedFrom,
  });
});

test("only the person in charge edits, until they hand over or the super admin takes a leaver's draft", async () => {
  const clerk = await park.as(CLERK);
  const draft = await tenant.loans.saveDraft({});
  await expect(clerk.loans.saveDraft(draft)).rejects.toThrow('由唐子墨经办');
  const { id: userId } = await clerk.accounts.currentUser();
  expect(await tenant.loans.colleagues(draft.baseId)).toContainEqual(
    expect.objectContaining({ id: userId }),
  );
  const stranger = (await other.accounts.currentUser()).id;
  await expect(tenant.loans.transfer({ ...draft, userId: stranger })).rejects.toThrow('请重新选择');
  await tenant.loans.transfer({ ...draft, userId });
  const saved = await clerk.loans.saveDraft({ ...draft, corePatentNum: '7' });

  await expect(tenant.loans.transfer(draft)).rejects.toThrow('只有经办人离开后');
  await tenant.companyUsers.unbind({ userId });
  await tenant.loans.transfer(draft);
  expect((await tenant.loans.detail(draft)).draft).toMatchObject({
    ...saved,
    form: { corePatentNum: '7' },
  });
  await tenant.loans.discard(draft.baseId);
  expect(await idsOf(tenant)).not.toContain(draft.baseId);
});

test('another company reaches nothing of an application', async () => {
  const { form, ref, on } = await passed(BOTH_BANKS);
  await bankA.loans.secondCheck({ ...on, ...terms });
  const [{ id: decisionId }] = await tenant.loans.decisions(ref.baseId);
  const { loans, files } = other;
  const attempts = [
    ...['timeline', 'decisions', 'afterLoanFiles', 'discard', 'withdraw', 'copy', 'colleagues'].map(
      (name) => () => loans[name](ref.baseId),
    ),
    ...['detail', 'saveDraft', 'submit', 'transfer', 'supplement'].map(
      (name) => () => loans[name]({ ...ref, version: 2, checkRemark: '说明' }),
    ),
    () => loans.export([ref.baseId]),
    () => loans.accept(decisionId),
    () => loans.addAfterLoanFiles({ decisionId, fileIds: ['x'] }),
    () => files.view(form.bpFiles[0].id),
  ];
  for (const attempt of attempts)
    await expect(attempt()).rejects.toMatchObject({ kind: 'notFound' });
  expect(await idsOf(other)).not.toContain(ref.baseId);
});

test('lists filter by state and text, queues count them, and the export has a line for each offer', async () => {
  const { ref, on } = await passed(BOTH_BANKS);
  for (const bank of [bankA, bankB]) await bank.loans.secondCheck({ ...on, ...terms });
  const { orderNumber } = await tenant.loans.detail(ref);
  for (const qryCheckState of [9999, 1002, 1004, 2001])
    expect(await idsOf(reviewer, { qryCheckState, keyword: orderNumber.toLowerCase() })).toEqual([
      ref.baseId,
    ]);
  expect(await idsOf(reviewer, { keyword: '%' })).toEqual([]);

  const levels = [];
  for (const [api, queue] of [
    [reviewer, 'firstReviews'],
    [bankA, 'bankReviews'],
    [tenant, 'myLoanSupplements'],
  ]) {
    const waiting = await idsOf(api, { qryCheckState: 9000 });
    expect(waiting).not.toEqual([]);
    expect((await api.workbench.pendingCounts())[queue]).toBe(waiting.length);
    levels.push((await api.loans.power()).qryCheckListPower);
  }
  expect(levels).toEqual([4, 5, 1]);

  await expect(reviewer.loans.export([])).rejects.toThrow('导出失败，您未选择任何数据');
  const [, ...lines] = await valuesOf(await reviewer.loans.export([ref.baseId, 'gone']));
  expect(lines.map((line) => [line[0], line[6], ...line.slice(10)])).toEqual([
    [orderNumber, 500, '复审通过', '澄江银行科技支行', 300, 3.45, 1.5],
    [orderNumber, undefined, '复审通过', '海岳银行园区支行', 300, 3.45, 1.5],
  ]);
});
