import { yupResolver } from '@hookform/resolvers/yup';
import { useEffect, useId, useRef, useState, type FormEvent } from 'react';
import {
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
  type Resolver,
} from 'react-hook-form';
import type { AnyObjectSchema, Schema } from 'yup';
import { fieldErrorsOf, messageOf } from '../feedback/failure.ts';

export interface SubmissionOptions<Values> {
  /** Checks the values before they are submitted. */
  schema: Schema<Values>;
  /** What the fields hold at first: text for text inputs, even where the schema gives a number. */
  initial: Record<string, unknown>;
  /** Gets the checked values. What it throws is shown beside its fields, or above the form. */
  onSubmit(values: Values): Promise<unknown>;
}

/** The behaviour of every form: checks, one submission at a time, and failures that lose no input. */
export function useSubmission<Values extends FieldValues>({
  schema,
  initial,
  onSubmit,
}: SubmissionOptions<Values>) {
  const id = useId();
  const [failure, setFailure] = useState<string>();
  const [refusals, setRefusals] = useState(0);
  const submitting = useRef(false);
  const form = useForm<Values>({
    resolver: yupResolver(schema as AnyObjectSchema) as Resolver<Values>,
    defaultValues: initial as DefaultValues<Values>,
    shouldFocusError: false,
  });

  useEffect(() => {
    if (refusals === 0) return;
    const faulty = document.getElementById(id)?.querySelector('[data-faulty], [role="alert"]');
    faulty?.scrollIntoView({ block: 'nearest' });
    faulty?.querySelector<HTMLElement>('input:not([hidden]), textarea, select, button')?.focus();
  }, [id, refusals]);

  async function send(values: Values) {
    try {
      await onSubmit(values);
    } catch (error) {
      const faults = Object.entries(fieldErrorsOf(error)).filter(
        ([name]) => (name.split(/[.[]/)[0] ?? '') in initial,
      );
      for (const [name, message] of faults) form.setError(name as Path<Values>, { message });
      if (faults.length === 0) setFailure(messageOf(error));
      setRefusals((count) => count + 1);
    }
  }

  async function submit(event: FormEvent) {
    event.preventDefault();
    // React events pass through portals, to a form that this dialog may have been opened from.
    event.stopPropagation();
    if (submitting.current) return;
    submitting.current = true;
    setFailure(undefined);
    let valid = true;
    await form.handleSubmit(send, () => (valid = false))();
    if (!valid) setRefusals((count) => count + 1);
    submitting.current = false;
  }

  return { id, form, failure, setFailure, submit, busy: form.formState.isSubmitting };
}

export type Submission<Values extends FieldValues> = ReturnType<typeof useSubmission<Values>>;
