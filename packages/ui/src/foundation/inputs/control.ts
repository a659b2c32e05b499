/** What every input takes, and what a form field hands it. */
export interface ControlProps<Value> {
  /** What it holds. */
  value: Value;
  /** Gets the new value after each change. */
  onValueChange(value: Value): void;
  /** The id that a label points to. @default none */
  id?: string;
  /** Its name in a form. @default none */
  name?: string;
  /** @default false */
  disabled?: boolean;
  /** Names it where no label is shown. @default none */
  'aria-label'?: string;
  /** The id of the text that names it. @default none */
  'aria-labelledby'?: string;
  /** The id of the text that describes it. @default none */
  'aria-describedby'?: string;
  /** Marks it as faulty. @default false */
  'aria-invalid'?: boolean;
  /** Marks it as required. @default false */
  'aria-required'?: boolean;
  /** Called when the focus leaves it. */
  onBlur?(): void;
}
