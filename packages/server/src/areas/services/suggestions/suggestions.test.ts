import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { freshPark } from '../../../testing/testPark.ts';

const complaint = { theme: '空调漏水', suggestion: '三楼走廊积水', remark: '已放水桶' };
const themesIn = async (file) => (await cellsOf(file)).slice(1).map(([theme]) => theme.v);

async function submitted(channel) {
  const park = await freshPark({ companies: 8, months: 1 });
  const [tenant, service] = await Promise.all(['tenant1', 'service'].map((name) => park.as(name)));
  const [author, staff] = [tenant, service].map((api) => api.suggestions[channel]);
  return { park, tenant, service, author, staff, id: (await author.add(complaint)).id };
}

describe.each([
  { channel: 'general', queue: 'suggestions', elsewhere: 'service' },
  { channel: 'service', queue: 'serviceSuggestions', elsewhere: 'general' },
])('$channel', ({ channel, queue, elsewhere }) => {
  test('the reply is set once, follow-ups are dated, and each reaches the author', async () => {
    const { park, tenant, service, author, staff, id } = await submitted(channel);
    expect((await service.workbench.pendingCounts())[queue]).toBe(4);
    await expect(staff.followUp({ id, reply: '补充' })).rejects.toThrow('请先');

    const admin = (await park.as('admin')).suggestions[channel];
    const outcomes = await Promise.allSettled(
      [staff, admin].map((api) => api.reply({ id, reply: '今天修' })),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      expect.stringMatching(/已由(林晓雯|周明远)于 2026-03-18 10:00/),
    ]);
    park.passMinutes(5);
    await staff.followUp({ id, reply: '已修好' });

    expect((await author.mine({})).rows[0]).toMatchObject({
      ...complaint,
      reply: '今天修',
      followUps: [{ at: '2026-03-18T02:05:00.000Z', actor: '林晓雯', text: '已修好' }],
    });
    expect((await author.detail(id)).timeline.map(({ note }) => note)).toEqual([
      null,
      '今天修',
      '已修好',
    ]);
    const { rows: messages } = await tenant.workbench.messages({});
    expect(messages.slice(0, 2).map(({ body }) => body)).toEqual([
      '空调漏水：已修好',
      '空调漏水：今天修',
    ]);
    expect((await tenant.workbench.applications({ pageSize: 200 })).rows).toContainEqual(
      expect.objectContaining({ id, stage: 'done', note: '今天修' }),
    );
    expect((await staff.list({ unanswered: 1 })).total).toBe(3);
  });

  test('only its author and the staff see it, and only on its own channel', async () => {
    const { park, service, id } = await submitted(channel);
    for (const username of ['tenant2', 'finance']) {
      const other = (await park.as(username)).suggestions[channel];
      expect((await other.mine({})).rows.map((row) => row.id)).not.toContain(id);
      await expect(other.detail(id)).rejects.toThrow('不存在');
      await expect(other.exportSelection([id])).rejects.toThrow('没有权限');
    }
    await expect(service.suggestions[elsewhere].reply({ id, reply: '好' })).rejects.toThrow(
      '不存在',
    );
  });

  test('exports a selection, or all that match', async () => {
    const { staff, id } = await submitted(channel);
    expect(await themesIn(await staff.exportSelection([id]))).toEqual(['空调漏水']);
    await expect(staff.exportSelection([])).rejects.toThrow('导出失败，您未选择任何数据');
    for (const filters of [{}, { screenDate: '2026-03-18' }, { unanswered: 1 }]) {
      const { rows } = await staff.list(filters);
      expect(await themesIn(await staff.export(filters))).toEqual(rows.map((row) => row.theme));
    }
    expect((await staff.list({ screenDate: '2026-03-18' })).total).toBe(2);
  });
});

test('lengths count characters', async () => {
  const { author, staff, id } = await submitted('general');
  for (const [field, limit] of Object.entries({ theme: 50, suggestion: 1000, remark: 200 })) {
    await author.add({ ...complaint, [field]: '𠮷'.repeat(limit) });
    await expect(author.add({ ...complaint, [field]: '𠮷'.repeat(limit + 1) })).rejects.toThrow(
      `不能超过${limit}个字`,
    );
  }
  await expect(staff.reply({ id, reply: '　' })).rejects.toThrow('内容不能为空');
  await expect(staff.reply({ id, reply: '𠮷'.repeat(201) })).rejects.toThrow('输入超过200个字符');
  await staff.reply({ id, reply: '𠮷'.repeat(200) });
});

test('a service suggestion is filed under a known category', async () => {
  const { staff, id } = await submitted('service');
  await expect(staff.categorise({ id, category: '杂项' })).rejects.toThrow('分类只能是');
  await staff.categorise({ id, category: '园区配套' });
  expect((await staff.list({ category: '园区配套' })).rows.map((row) => row.id)).toEqual([id]);
});

test('a suggestion bears its company’s present name', async () => {
  const { tenant, service, staff, id } = await submitted('general');
  const companyId = (await tenant.accounts.currentUser()).companyInfo.id;
  const { version, rooms } = await service.companies.profile(companyId);
  await service.companies.edit({
    id: companyId,
    version,
    name: '成都新名有限公司',
    contactName: '唐子墨',
    contactTel: '13800000001',
    roomIds: rooms.map((room) => room.id),
  });
  expect((await staff.detail(id)).companyName).toBe('成都新名有限公司');
});
