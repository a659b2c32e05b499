/** Every message in react-hook-form's tree of errors. */
export function messagesIn(errors: unknown): string[] {
  if (typeof errors !== 'object' || errors === null) return [];
  return Object.entries(errors).flatMap(([key, value]) => {
    if (key === 'message' && typeof value === 'string') return [value];
    return key === 'ref' ? [] : messagesIn(value);
  });
}

/** The messages that nothing visible in the form shows, such as a list's own or a hidden field's. */
export const unseenIn = (form: HTMLElement, messages: string[]): string[] =>
  [...new Set(messages)].filter((message) => !form.innerText.includes(message));
