export { isInlinePicture, MAX_INLINE_PICTURE_BYTES } from '../text/richText.ts';
