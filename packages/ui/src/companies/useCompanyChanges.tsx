import type {
  BuildingNode,
  CompanyEdit,
  CompanyEntry,
  CompanyMoveOut,
  CompanyProfile,
  CompanyRecord,
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { useFeedback } from '../feedback/feedback.ts';
import { Button } from '../primitives/Button.tsx';
import { onDemand } from '../state/onDemand.tsx';
import { useStable } from '../state/useStable.ts';

const CompanyDialog = onDemand(async () => (await import('./CompanyDialog.tsx')).CompanyDialog);
const MoveOutDialog = onDemand(async () => (await import('./MoveOutDialog.tsx')).MoveOutDialog);

/** What a host gives for changing companies. After each change it supplies the new data. */
export interface CompanyManagement {
  loadBuildings(): Promise<BuildingNode[]>;
  /** Asked before a move-out, for the rooms and debts of that moment. */
  loadProfile(id: string): Promise<CompanyProfile>;
  onAdd(entry: CompanyEntry): Promise<unknown>;
  onEdit(edit: CompanyEdit): Promise<unknown>;
  onMoveOut(moveOut: CompanyMoveOut): Promise<unknown>;
  onMoveBack(id: string): Promise<unknown>;
}

/** The buttons and dialogs that the register and the company page share. */
export function useCompanyChanges(
  management: CompanyManagement | undefined,
  variant: 'link' | 'default',
) {
  const { toast, confirm, attempt } = useFeedback();
  const [editing, setEditing] = useState<{ company?: CompanyRecord; buildings: BuildingNode[] }>();
  const [leaving, setLeaving] = useState<CompanyProfile>();

  const edit = useStable((company?: CompanyRecord) =>
    attempt(async () =>
      setEditing({ company, buildings: (await management?.loadBuildings()) ?? [] }),
    ),
  );
  const move = useStable(({ id, name, movedOutOn }: CompanyRecord) =>
    attempt(async () => {
      if (!movedOutOn) return setLeaving(await management?.loadProfile(id));
      if (!(await confirm({ message: '确定办理迁回？房间需重新分配。', detail: name }))) return;
      await management?.onMoveBack(id);
      toast('已办理迁回');
    }),
  );

  const buttonsFor = useCallback(
    (company: CompanyRecord) => (
      <>
        <Button variant={variant} onClick={() => edit(company)}>
          编辑
        </Button>
        <Button variant={variant} danger={!company.movedOutOn} onClick={() => move(company)}>
          {company.movedOutOn ? '迁回' : '迁出'}
        </Button>
      </>
    ),
    [variant, edit, move],
  );

  const edited = editing?.company;
  const dialogs = management && (
    <>
      {editing && (
        <CompanyDialog
          company={edited}
          buildings={editing.buildings}
          onSave={(entry) =>
            edited
              ? management.onEdit({ ...entry, id: edited.id, version: edited.version })
              : management.onAdd(entry)
          }
          onClose={() => setEditing(undefined)}
        />
      )}
      {leaving && (
        <MoveOutDialog
          company={leaving}
          onMoveOut={management.onMoveOut}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </>
  );
  return { add: () => edit(), buttonsFor: management && buttonsFor, dialogs };
}
