import { fileCalls, type FileContent } from '@biopark/domain/internal';
import { idSchema, noInputSchema } from '@biopark/domain/internal/schemas';
import type { Context } from '../backend/context.ts';
import { handle } from '../backend/handler.ts';
import { found, invalidFields, rowById } from '../backend/refusal.ts';
import { randomHex } from '../db/ids.ts';
import { insertRow } from '../db/rows.ts';
import { mayReadFile } from './fileAccess.ts';
import { contentMatchesName, mediaTypeOf } from './fileTypes.ts';
import { ALLOWANCE_MESSAGE, hasRoomFor } from './looseFiles.ts';

async function readFile(context: Context, { id }: { id: string }): Promise<FileContent> {
  const file = await rowById(context.db.selectFrom('files').selectAll(), id, '文件');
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
    async prepare({ file }) {
      const { name, bytes } = file();
      if (!contentMatchesName(name, bytes))
        throw invalidFields({ file: '文件内容与扩展名不符，可能已损坏' });
      return { id: randomHex(16), name, bytes };
    },
    // The bytes are stored here, so that a refused or repeated upload leaves none behind.
    async run(context, _input, { bytes, ...named }) {
      const { db, user, now, log, services } = context;
      const stored = { ...named, size: bytes.length };
      if (!(await hasRoomFor(context, stored.size))) {
        // An earlier run, which clashed with another write, may have stored them.
        await services.files.remove(stored.id);
        throw invalidFields({ file: ALLOWANCE_MESSAGE });
      }
      await services.files.put(stored.id, bytes);
      await insertRow(db, 'files', {
        ...stored,
        uploaderId: user.id,
        createdAt: now.toISOString(),
      });
      log({ subject: 'file', subjectId: stored.id, note: stored.name });
      return [stored.id];
    },
  }),
  handle(fileCalls.view, { title: '查看文件', access: 'user', input: idSchema, run: readFile }),
  handle(fileCalls.download, { title: '下载文件', access: 'user', input: idSchema, run: readFile }),
];
