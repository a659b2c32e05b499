import type { ResolveFile, UploadFile } from '@biopark/ui';

export const upload: UploadFile = async (file, { signal }) => {
  const body = new FormData();
  body.set('file', file);
  const answer = await fetch('/files', { method: 'POST', body, signal });
  if (!answer.ok) throw new Error('上传失败，请重试');
  return answer.json();
};

export const resolveFile: ResolveFile = async (id, { signal }) => {
  const answer = await fetch(`/files?id=${id}`, { signal });
  if (!answer.ok) throw new Error('文件不存在');
  return answer.blob();
};
