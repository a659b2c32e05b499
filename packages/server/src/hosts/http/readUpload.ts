import { uploadRules } from '@biopark/domain/internal';
import type { FastifyRequest } from 'fastify';
import type { Handler, UploadedFile } from '../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../platform/backend/refusal.ts';

const MAX_NAME_LENGTH = 255;
/** Room for a form's boundaries and headers around the file. */
const FORM_BYTES = 2 ** 16;
const FORM_LIMITS = { parts: 10, fieldSize: 1024 };

export async function readUpload(
  request: FastifyRequest,
  handler: Handler,
): Promise<UploadedFile | undefined> {
  if (!request.isMultipart()) return undefined;
  const { maxBytes, sizeMessage } = uploadRules[handler.accepts ?? 'attachment'];
  if (Number(request.headers['content-length']) > maxBytes + FORM_BYTES)
    throw invalidFields({ file: sizeMessage });
  try {
    const part = await request.file({
      limits: { ...FORM_LIMITS, fileSize: maxBytes },
      throwFileSizeLimit: false,
    });
    if (!part) return undefined;
    const bytes = await part.toBuffer();
    if (part.file.truncated) throw invalidFields({ file: sizeMessage });
    return { name: part.filename.replaceAll('\0', '').slice(-MAX_NAME_LENGTH), bytes };
  } catch (error) {
    throw error instanceof Refusal ? error : invalidFields({ file: '文件没有完整上传，请重试' });
  }
}
