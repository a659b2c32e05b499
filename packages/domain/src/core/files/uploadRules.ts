const MB = 1024 * 1024;

export type UploadKind = 'attachment' | 'image' | 'spreadsheet';

export interface UploadRule {
  extensions: readonly string[];
  maxBytes: number;
  maxFiles: number;
  formatMessage: string;
  sizeMessage: string;
}

const IMAGE_EXTENSIONS = ['jpg', 'jpeg', 'png', 'webp'];

export const uploadRules: Record<UploadKind, UploadRule> = {
  attachment: {
    extensions: [...IMAGE_EXTENSIONS, 'doc', 'docx', 'xls', 'xlsx', 'txt', 'pdf'],
    maxBytes: 10 * MB,
    maxFiles: 10,
    formatMessage: '上传文件格式不正确',
    sizeMessage: '文件大小不能超过10MB',
  },
  image: {
    extensions: IMAGE_EXTENSIONS,
    maxBytes: 10 * MB,
    maxFiles: 10,
    formatMessage: '只能上传jpg、jpeg、png、webp格式的图片',
    sizeMessage: '文件大小不能超过10MB',
  },
  spreadsheet: {
    extensions: ['xls', 'xlsx'],
    maxBytes: 100 * MB,
    maxFiles: 1,
    formatMessage: '只能上传xls、xlsx格式的文件',
    sizeMessage: '上传文件大小不能超过100MB!',
  },
};

export const TOO_MANY_FILES_MESSAGE = '超出最大文件数量';

export const extensionOf = (name: string): string =>
  /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

export const isImageName = (name: string): boolean => IMAGE_EXTENSIONS.includes(extensionOf(name));

/** Why the file may not be uploaded, or null. */
export function uploadProblem(
  kind: UploadKind,
  file: { name: string; size: number },
  rule = uploadRules[kind],
): string | null {
  if (!rule.extensions.includes(extensionOf(file.name))) return rule.formatMessage;
  if (kind === 'spreadsheet' && /[+=&/]/.test(file.name))
    return '请避免文件名包含 + = & / 特殊字符';
  if (file.size > rule.maxBytes) return rule.sizeMessage;
  return file.size === 0 ? '文件是空的，请重新选择' : null;
}
