import { MAX_INLINE_PICTURE_BYTES, uploadProblem } from '@biopark/domain/internal';
import type { ResolveFile, UploadFile } from '../../foundation/theme/environment.ts';
import { redrawPicture, shrinkPicture } from '../files/shrinkPicture.ts';

/** Where a picture that the text does not hold yet comes from. */
export type PictureSource = { file: File } | { address: string } | { storedId: string };

export interface PictureStore {
  upload: UploadFile | undefined;
  resolveFile: ResolveFile | undefined;
}

const EXTENSIONS: Record<string, string> = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/webp': 'webp',
};

/** A page's security policy may forbid fetching a `data:` address, so it is decoded here. */
export function blobOfDataUrl(address: string): Blob | undefined {
  const [head, type] = /^data:([^;,]*)[^,]*;base64,/.exec(address) ?? [];
  if (!head) return undefined;
  try {
    const bytes = Uint8Array.from(atob(address.slice(head.length)), (byte) => byte.charCodeAt(0));
    return new Blob([bytes], { type });
  } catch {
    return undefined;
  }
}

async function blobOf(source: PictureSource, { resolveFile }: PictureStore, signal: AbortSignal) {
  if ('file' in source) return source.file;
  if ('storedId' in source) return resolveFile?.(source.storedId, { signal });
  const { address } = source;
  if (!/^(https?|blob):/i.test(address)) return blobOfDataUrl(address);
  const response = await fetch(address, { signal, credentials: 'omit' });
  return response.ok ? response.blob() : undefined;
}

async function fileOf(blob: Blob | undefined, name: string): Promise<File | undefined> {
  if (!blob) return undefined;
  const extension = EXTENSIONS[blob.type];
  const stem = name.replace(/\.\w+$/, '').slice(0, 60);
  const file = new File([blob], `${stem}.${extension ?? 'png'}`, { type: blob.type });
  // Also proves that it is a picture.
  if (!extension) return redrawPicture(file, 'png');
  (await createImageBitmap(file)).close();
  return shrinkPicture(file, 'image');
}

/** Gives the attributes under which the text holds a picture: inline if small, else uploaded. */
export async function takePicture(
  source: PictureSource,
  name: string,
  store: PictureStore,
  options: Parameters<UploadFile>[1],
): Promise<{ src: string } | { fileId: string }> {
  const file = await blobOf(source, store, options.signal)
    .then((blob) => fileOf(blob, name))
    .catch(() => undefined);
  if (!file)
    throw new Error('file' in source ? '不是可以识别的图片' : '无法获取，请保存到本机后再插入');
  const problem = uploadProblem('image', file);
  if (problem) throw new Error(problem);
  if (file.size <= MAX_INLINE_PICTURE_BYTES) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { src: `data:${file.type};base64,${btoa(String.fromCharCode(...bytes))}` };
  }
  if (!store.upload) throw new Error('此处只能插入5KB以内的图片');
  return { fileId: (await store.upload(file, options)).id };
}
