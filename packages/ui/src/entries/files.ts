export type { RichTextInputProps } from '../richText/RichTextInput.tsx';
