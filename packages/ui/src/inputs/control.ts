/** What every input takes, and what a form field hands it. */
export interface ControlProps<Value> {
  value: Value;
  onValueChange(value: Value): void;
  id?: string;
  name?: string;
  /** @default false */
  disabled?: boolean;
  'aria-label'?: string;
  'aria-labelledby'?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
  'aria-required'?: boolean;
  onBlur?(): void;
}
