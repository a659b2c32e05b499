import {
  formatInstant,
  suggestionStateLabel,
  suggestionWording,
  type FileContent,
  type SuggestionChannel,
  type SuggestionFilters,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { Columns } from '../../../platform/imports/columns.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { presenterOf, suggestionsMatching } from './queries.ts';

export async function exportSuggestions(
  context: Context,
  channel: SuggestionChannel,
  { ids, ...filters }: SuggestionFilters & { ids?: string },
): Promise<FileContent> {
  const { name, verb, answer } = suggestionWording[channel];
  const matching = suggestionsMatching(context.db, channel, filters);
  const rows = await (ids ? matching.where('id', 'in', ids.split(',')) : matching).execute();
  const categoryColumn: Columns = channel === 'service' ? { category: exportColumn('分类') } : {};
  return exportFile(context, {
    // Neither a file's name nor a sheet's may hold a slash.
    title: name.replace('/', '与'),
    columns: {
      theme: exportColumn('主题', 'text', 30),
      suggestion: exportColumn('反馈内容', 'text', 60),
      remark: exportColumn('备注', 'text', 24),
      ...categoryColumn,
      userName: exportColumn('提交人'),
      tel: exportColumn('联系电话'),
      companyName: exportColumn('企业名称', 'text', 34),
      createTime: exportColumn('提交时间', 'text', 18),
      state: exportColumn('状态'),
      reply: exportColumn(answer, 'text', 50),
      replyTime: exportColumn(`${verb}时间`, 'text', 18),
      followUps: exportColumn('补充说明', 'text', 50),
    },
    records: rows.map(await presenterOf(context.db, rows)),
    toCells: (row) => ({
      ...row,
      createTime: formatInstant(row.createTime),
      state: suggestionStateLabel(channel, row.reply),
      replyTime: row.replyTime && formatInstant(row.replyTime),
      followUps: row.followUps.map(({ at, text }) => `${formatInstant(at)} ${text}`).join('\n'),
    }),
  });
}
