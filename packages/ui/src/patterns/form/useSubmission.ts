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
import { detailsOf, fieldErrorsOf, messageOf } from '../../foundation/feedback/failure.ts';
import { useStable } from '../../foundation/state/useStable.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { messagesIn, unseenIn } from './unseenErrors.ts';
import { useRenewal } from './useRenewal.ts';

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
  /** The last refusal, with its fields' messages and, after a version conflict, the stored version. */
  const [refusal, setRefusal] = useState<{ messages: string[]; version?: number }>();
  const submitting = useRef(false);
  const say = useWording();
  const form = useForm<Values>({
    resolver: yupResolver(schema as AnyObjectSchema) as Resolver<Values>,
    defaultValues: initial as DefaultValues<Values>,
    shouldFocusError: false,
  });
  const { renew, renewed } = useRenewal(form, initial);

  const nameUnseen = useStable((element: HTMLElement, messages: string[]) => {
    const unseen = unseenIn(
      element,
      messages.map((message) => say(message)),
    );
    if (unseen.length > 0) setFailure(unseen.join(say('；')));
  });
  useEffect(() => {
    const element = document.getElementById(id);
    if (refusal && element) nameUnseen(element, refusal.messages);
  }, [id, refusal, nameUnseen]);

  useEffect(() => {
    if (!refusal) return;
    const faulty = document.getElementById(id)?.querySelector('[data-faulty], [role="alert"]');
    faulty?.scrollIntoView({ block: 'nearest' });
    faulty?.querySelector<HTMLElement>('input:not([hidden]), textarea, select, button')?.focus();
  }, [id, refusal, failure]);

  async function send(values: Values) {
    try {
      await onSubmit(values);
    } catch (error) {
      const faults = Object.entries(fieldErrorsOf(error));
      for (const [name, message] of faults)
        if ((name.split(/[.[]/)[0] ?? '') in initial)
          form.setError(name as Path<Values>, { message });
      if (faults.length === 0) setFailure(messageOf(error));
      const messages = faults.map(([, message]) => message);
      setRefusal({ messages, version: detailsOf(error).storedVersion });
    }
  }

  async function submit(event: FormEvent) {
    event.preventDefault();
    // React events pass through portals, to a form that this dialog may have been opened from.
    event.stopPropagation();
    if (submitting.current) return;
    submitting.current = true;
    setFailure(undefined);
    setRefusal(undefined);
    let messages: string[] | undefined;
    await form.handleSubmit(send, (errors) => (messages = messagesIn(errors)))();
    if (messages) setRefusal({ messages });
    submitting.current = false;
  }

  const version = refusal?.version;
  /** Offered after a version conflict. */
  const loadNewer =
    renew && version !== undefined
      ? () =>
          renew(version).then(
            () => {
              setFailure(undefined);
              setRefusal(undefined);
            },
            (error: unknown) => setFailure(messageOf(error)),
          )
      : undefined;

  const busy = form.formState.isSubmitting;
  return { id, form, failure, setFailure, submit, busy, loadNewer, renewed };
}

export type Submission<Values extends FieldValues> = ReturnType<typeof useSubmission<Values>>;
