import { fileCalls, type FileContent } from '@biopark/domain';
import { idSchema, noInputSchema } from '@biopark/domain/schemas';
import type { Context } from '../backend/context.ts';
import { handle } from '../backend/handler.ts';
import { found, invalidFields } from '../backend/refusal.ts';
import { randomHex } from '../db/ids.ts';
import { mayReadFile } from './fileAccess.ts';
import { contentMatchesName, mediaTypeOf } from './fileTypes.ts';

async function readFile(context: Context, { id }: { id: string }): Promise<FileContent> {
  const file = found(
    await context.db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst(),
    '文件',
  );
  const bytes = (await mayReadFile(context, file))
    ? await context.services.files.get(file.id)
    : undefined;
  return { name: file.name, type: mediaTypeOf(file.name), bytes: found(bytes, '文件') };
}

export const fileHandlers = [
  handle(fileCalls.upload, {
    title: '上传文件',
    access: 'user',
    input: noInputSchema,
    accepts: 'attachment',
    async prepare({ services, file }) {
      const { name, bytes } = file();
      if (!contentMatchesName(name, bytes))
        throw invalidFields({ file: '文件内容与扩展名不符，可能已损坏' });
      const id = randomHex(16);
      await services.files.put(id, bytes);
      return { id, name, size: bytes.length };
    },
    async run({ db, user, now, log }, _input, stored) {
      await db
        .insertInto('files')
        .values({ ...stored, uploaderId: user.id, createdAt: now.toISOString() })
        .execute();
      log({ subject: 'file', subjectId: stored.id, note: stored.name });
      return [stored.id];
    },
  }),
  handle(fileCalls.view, { title: '查看文件', access: 'user', input: idSchema, run: readFile }),
  handle(fileCalls.download, { title: '下载文件', access: 'user', input: idSchema, run: readFile }),
];
