import { useState, type ChangeEvent, type CompositionEvent, type KeyboardEvent } from 'react';

type TextElement = HTMLInputElement | HTMLTextAreaElement;

/** Safari ends the composition before it reports the key, which then has only this code. */
const IME_KEY_CODE = 229;

/** Keeps a key that belongs to the input method from submitting a form or closing a dialog. */
export function holdImeKey(event: KeyboardEvent): boolean {
  if (!event.nativeEvent.isComposing && event.keyCode !== IME_KEY_CODE) return false;
  event.stopPropagation();
  if (event.key === 'Enter') event.preventDefault();
  return true;
}

/** Props for a text element that neither rewrites nor reports its text until a composition ends. */
export function useImeText(value: string, onValueChange: (value: string) => void) {
  const [composing, setComposing] = useState<string | null>(null);
  return {
    value: composing ?? value,
    onCompositionStart: (event: CompositionEvent<TextElement>) =>
      setComposing(event.currentTarget.value),
    onCompositionEnd(event: CompositionEvent<TextElement>) {
      setComposing(null);
      onValueChange(event.currentTarget.value);
    },
    onChange: (event: ChangeEvent<TextElement>) =>
      (composing === null ? onValueChange : setComposing)(event.target.value),
    onKeyDownCapture: holdImeKey,
  };
}
