import { extensionOf, LOGO_LIMITS, uploadProblem, type UploadRule } from '@biopark/domain/internal';

export const logoRule: UploadRule = {
  extensions: ['png', 'jpg', 'jpeg', 'webp', 'svg'],
  maxBytes: 10 * 2 ** 20,
  maxFiles: 1,
  formatMessage: '只能上传png、jpg、jpeg、webp、svg格式的图片',
  sizeMessage: '文件大小不能超过10MB',
};

/** Draws a picture as a PNG within the logo's limits, and gives its data URL. */
export async function drawLogo(file: File): Promise<string> {
  const problem = uploadProblem('image', file, logoRule);
  if (problem) throw new Error(problem);
  const vector = extensionOf(file.name) === 'svg';
  const image = new Image();
  image.src = URL.createObjectURL(vector ? new Blob([file], { type: 'image/svg+xml' }) : file);
  try {
    await image.decode();
    // An SVG need not state a size.
    const [width, height] = [image.naturalWidth || 128, image.naturalHeight || 128];
    const fit = Math.min(LOGO_LIMITS.width / width, LOGO_LIMITS.height / height);
    for (let scale = vector ? fit : Math.min(1, fit); ; scale *= 0.85) {
      const canvas = document.createElement('canvas');
      canvas.width = Math.max(1, Math.round(width * scale));
      canvas.height = Math.max(1, Math.round(height * scale));
      const pen = canvas.getContext('2d');
      if (!pen) throw new Error('The browser gave no canvas.');
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(image, 0, 0, canvas.width, canvas.height);
      const logo = canvas.toDataURL('image/png');
      if (logo.length * 0.75 <= LOGO_LIMITS.bytes) return logo;
    }
  } catch (cause) {
    throw new Error('图片无法读取，请换一张，或另存为 PNG 后再试', { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
