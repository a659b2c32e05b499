import { uploadRules, type UploadKind, type UploadRule } from '@biopark/domain/internal';
import type { Say } from '../../foundation/theme/wording.tsx';

/** Rounded down, so that a file of the named size is never refused. */
function limitInWords(bytes: number): string {
  const [unit, size] = bytes >= 2 ** 20 ? ['MB', 2 ** 20] : bytes >= 1024 ? ['KB', 1024] : ['B', 1];
  return `${Math.floor((bytes / size) * 100) / 100}${unit}`;
}

/** A kind's rule under the host's own formats and size, with its messages in the host's words. */
export function slotRule(
  say: Say,
  kind: UploadKind,
  accept?: readonly string[],
  maxBytes = uploadRules[kind].maxBytes,
): UploadRule {
  const usual = uploadRules[kind];
  const extensions = accept
    ? [...new Set(accept.map((text) => text.trim().replace(/^\./, '').toLowerCase()))]
    : usual.extensions;
  const formats = extensions.join(say('、'));
  const formatMessage =
    accept || kind === 'spreadsheet'
      ? '只能上传{formats}格式的文件'
      : kind === 'image'
        ? '只能上传{formats}格式的图片'
        : usual.formatMessage;
  const sizeMessage =
    kind === 'spreadsheet' ? '上传文件大小不能超过{size}!' : '文件大小不能超过{size}';
  return {
    ...usual,
    extensions,
    maxBytes,
    formatMessage: say(formatMessage, { formats }),
    sizeMessage: say(sizeMessage, { size: limitInWords(maxBytes) }),
  };
}

/** The rule in words, so that the hint cannot disagree with the check. */
export const hintOf = (say: Say, { extensions, maxBytes }: UploadRule, count: number): string =>
  say(
    count > 1
      ? '支持 {formats}，单个文件不超过 {size}，最多 {count} 个'
      : '支持 {formats}，单个文件不超过 {size}',
    { formats: extensions.join(say('、')), size: limitInWords(maxBytes), count },
  );
