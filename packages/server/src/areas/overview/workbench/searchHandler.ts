import { workbenchCalls, type RecordHit } from '@biopark/domain/internal';
import { recordSearchSchema } from '@biopark/domain/internal/schemas';
import { under } from '../../../platform/backend/companyScope.ts';
import { handle } from '../../../platform/backend/handler.ts';

const HITS_OF_A_KIND = 5;

export const searchHandler = handle(workbenchCalls.search, {
  title: '全局搜索',
  access: 'user',
  input: recordSearchSchema,
  async run(context, { keyword }) {
    const hits: RecordHit[] = [];
    for (const { permissions, find } of context.areas.flatMap(({ finders = [] }) => finders)) {
      const held = permissions.find((permission) => context.user.permissions.includes(permission));
      if (held) hits.push(...(await find(under(context, held), keyword, HITS_OF_A_KIND)));
    }
    return hits;
  },
});
