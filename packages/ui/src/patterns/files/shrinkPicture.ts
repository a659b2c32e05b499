import { extensionOf, isImageName, uploadRules, type UploadKind } from '@biopark/domain/internal';

const MB = 2 ** 20;
/** Enough to read a number plate or a label. */
const PHOTO_PIXELS = 3_000_000;
/** Keeps a scanned page legible. iOS draws no larger canvas. */
const MOST_PIXELS = 16_000_000;

const isJpeg = (name: string) => ['jpg', 'jpeg'].includes(extensionOf(name));

/** Draws a picture anew, within a number of pixels. Rejects one that the browser cannot read. */
export async function redrawPicture(
  file: File,
  format: 'jpeg' | 'png',
  pixels = MOST_PIXELS,
): Promise<File> {
  // An image element turns a photo as its EXIF data says, which the canvas then keeps.
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, Math.sqrt(pixels / (image.naturalWidth * image.naturalHeight)));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.imageSmoothingQuality = 'high';
    pen.fillStyle = 'white';
    // JPEG would turn what is transparent black.
    if (format === 'jpeg') pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  const type = `image/${format}`;
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.85));
  if (!pen || !blob) throw new Error('图片无法读取');
  const renamed = `${file.name.replace(/\.\w+$/, '')}.${format === 'png' ? 'png' : 'jpg'}`;
  return new File([blob], format === 'jpeg' && isJpeg(file.name) ? file.name : renamed, { type });
}

/**
 * Makes a photo quick to send, and any picture fit the limit. An attachment may be a scanned
 * document, so within the limit it stays as it is. So does a picture that cannot be read.
 */
export async function shrinkPicture(
  file: File,
  kind: UploadKind,
  camera = false,
  { maxBytes, extensions } = uploadRules[kind],
): Promise<File> {
  // What comes out is a JPEG, which the rule must allow.
  if (!isImageName(file.name) || !(isJpeg(file.name) || extensions.includes('jpg'))) return file;
  const photo = camera
    ? file.size > MB
    : kind === 'image' && isJpeg(file.name) && file.size > 2 * MB;

  if (!photo && file.size <= maxBytes) return file;
  for (const pixels of photo ? [PHOTO_PIXELS] : [MOST_PIXELS, PHOTO_PIXELS]) {
    const smaller = await redrawPicture(file, 'jpeg', pixels).catch(() => file);
    if (smaller.size < file.size && smaller.size <= maxBytes) return smaller;
  }
  return file;
}
