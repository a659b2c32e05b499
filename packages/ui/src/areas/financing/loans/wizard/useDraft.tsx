import type { LoanDraft, LoanForm } from '@biopark/domain/internal';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { styled } from 'styled-components';
import { detailsOf, messageOf } from '../../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../../foundation/feedback/feedback.ts';
import { Button } from '../../../../foundation/primitives/Button.tsx';
import { useStable } from '../../../../foundation/state/useStable.ts';
import { token } from '../../../../foundation/theme/tokens.ts';
import { DraftSaver } from './draftSaver.ts';

/** Keeps a form saved as it is typed, and when the page is left. Nothing renders for a keystroke. */
export function useDraft(
  form: UseFormReturn<LoanForm>,
  draft: LoanDraft | undefined,
  onSave: (draft: LoanForm & Partial<LoanDraft>) => Promise<LoanDraft>,
): DraftSaver {
  const { toast } = useFeedback();
  const save = useStable(onSave);
  const [saver] = useState(
    () =>
      new DraftSaver(
        draft && { baseId: draft.baseId, version: draft.version },
        () => form.getValues(),
        save,
      ),
  );

  useEffect(() => {
    // The form also reports events that change no value, such as a page's fields mounting.
    let known = JSON.stringify(form.getValues());
    const unsubscribe = form.subscribe({
      formState: { values: true },
      callback() {
        const now = JSON.stringify(form.getValues());
        if (now !== known) saver.touch();
        known = now;
      },
    });
    function warn(event: BeforeUnloadEvent) {
      if (saver.unsaved) event.preventDefault();
      void saver.saveNow();
    }
    window.addEventListener('beforeunload', warn);
    return () => {
      unsubscribe();
      window.removeEventListener('beforeunload', warn);
      if (saver.unsaved)
        saver
          .flush()
          .catch((error: unknown) => toast(`草稿未保存：${messageOf(error)}`, { tone: 'danger' }));
    };
  }, [form, saver, toast]);
  return saver;
}

const Note = styled.div`
  flex: 1 1 8em;
  color: ${token.textMuted};
  font-size: 13px;
  &[data-state='failed'] {
    color: ${token.danger};
  }
  button {
    margin-left: 8px;
  }
`;

const words = { untouched: '填写的内容会自动保存', saving: '正在保存…', saved: '草稿已保存' };

export function SaveNote({ saver, onLoadNewer }: { saver: DraftSaver; onLoadNewer?(): unknown }) {
  const status = useSyncExternalStore(saver.subscribe, saver.getStatus, saver.getStatus);
  if (status.state !== 'failed') return <Note>{words[status.state]}</Note>;
  return (
    <Note data-state="failed" role="alert">
      草稿未保存：{messageOf(status.error)}
      {onLoadNewer && detailsOf(status.error).storedVersion !== undefined ? (
        <Button variant="link" onClick={() => onLoadNewer()}>
          载入最新内容，保留我的修改
        </Button>
      ) : (
        <Button variant="link" onClick={saver.saveNow}>
          重试
        </Button>
      )}
    </Note>
  );
}
