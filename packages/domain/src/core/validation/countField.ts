import { number } from 'yup';

/** A whole number from 1 up, typed as text. An empty field is absent. */
export function countField(label: string, max: number) {
  const malformed = `${label}须为1至${max}的整数`;
  return number()
    .transform((value: unknown, typed: unknown) => (typed === '' ? undefined : value))
    .typeError(malformed)
    .integer(malformed)
    .min(1, malformed)
    .max(max, malformed);
}
