import type {
  BuildingNode,
  CompanyEdit,
  CompanyEntry,
  CompanyMoveOut,
  CompanyProfile,
  CompanyRecord,
  CompanySource,
  Consequence,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import { ConsequenceList } from '../../../patterns/workflow/ConsequenceList.tsx';
import { useActions } from '../../../patterns/workflow/useActions.tsx';

const CompanyDialog = onDemand(async () => (await import('./CompanyDialog.tsx')).CompanyDialog);
const MoveOutDialog = onDemand(async () => (await import('./MoveOutDialog.tsx')).MoveOutDialog);

/** What a host gives for changing companies. After each change it supplies the new data. */
export interface CompanyManagement {
  loadBuildings(): Promise<BuildingNode[]>;
  /** Without it the form has no 企业来源. */
  loadSources?(): Promise<CompanySource[]>;
  /** Asked before a move-out, for the rooms and debts of that moment. */
  loadProfile(id: string): Promise<CompanyProfile>;
  onAdd(entry: CompanyEntry): Promise<unknown>;
  onEdit(edit: CompanyEdit): Promise<unknown>;
  /** What a move-out on that day would do. Without it the dialog shows only rooms and debts. */
  previewMoveOut?(
    moveOut: Omit<CompanyMoveOut, 'note'>,
    options: { signal: AbortSignal },
  ): Promise<Consequence[]>;
  /** What 迁回 would restore and what not. Without it the confirmation lists nothing. */
  previewMoveBack?(id: string): Promise<Consequence[]>;
  onMoveOut(moveOut: CompanyMoveOut): Promise<unknown>;
  /** Brings in a company that has moved out, or an outside one. */
  onMoveBack(id: string): Promise<unknown>;
}

const moveOf = ({ outside, movedOutOn }: CompanyRecord) =>
  outside ? '入驻' : movedOutOn ? '迁回' : '迁出';

const questions = {
  迁回: '确定办理迁回？其用户将可以照常办理业务。',
  入驻: '确定不经入驻申请，直接办理入驻？之后需为其分配房间、添加用户。',
};

/** The buttons and dialogs that the register and the company page share. */
export function useCompanyChanges(management: CompanyManagement | undefined) {
  const { toast, confirm, attempt } = useFeedback();
  const [editing, setEditing] = useState<{
    company?: CompanyRecord;
    outside: boolean;
    buildings: BuildingNode[];
    sources?: CompanySource[];
  }>();
  const [leaving, setLeaving] = useState<CompanyProfile>();

  const edit = (outside: boolean, company?: CompanyRecord) =>
    attempt(async () =>
      setEditing({
        company,
        outside,
        buildings: (await management?.loadBuildings()) ?? [],
        sources: await management?.loadSources?.(),
      }),
    );
  const move = (company: CompanyRecord) =>
    attempt(async () => {
      const { id, name } = company;
      const verb = moveOf(company);
      if (verb === '迁出') return setLeaving(await management?.loadProfile(id));
      const consequences = (await management?.previewMoveBack?.(id)) ?? [];
      const detail = (
        <Stack>
          <span>{name}</span>
          <ConsequenceList consequences={consequences} />
        </Stack>
      );
      if (!(await confirm({ message: questions[verb], detail }))) return;
      await management?.onMoveBack(id);
      toast(`已办理${verb}`);
    });

  const offered = { place: 'both', secondary: true } as const;
  const { rowActions, buttons } = useActions<CompanyRecord>([
    management && {
      ...offered,
      label: moveOf,
      danger: (company) => moveOf(company) === '迁出',
      run: move,
    },
    management && { ...offered, label: '编辑', run: (company) => edit(company.outside, company) },
  ]);

  const edited = editing?.company;
  const dialogs = management && (
    <>
      {editing && (
        <Renewable record={edited} from={management.loadProfile}>
          {(company) => (
            <CompanyDialog
              {...editing}
              company={company}
              onSave={(entry) =>
                company
                  ? management.onEdit({ ...entry, id: company.id, version: company.version })
                  : management.onAdd(entry)
              }
              onClose={() => setEditing(undefined)}
            />
          )}
        </Renewable>
      )}
      {leaving && (
        <MoveOutDialog
          company={leaving}
          previewMoveOut={management.previewMoveOut}
          onMoveOut={management.onMoveOut}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </>
  );
  return {
    add: (outside: boolean) => edit(outside),
    buttons,
    // A page's buttons read the other way round.
    rowActions: rowActions && ((company: CompanyRecord) => rowActions(company).reverse()),
    dialogs,
  };
}
