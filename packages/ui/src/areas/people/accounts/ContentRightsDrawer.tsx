import type {
  ColumnGrant,
  ColumnGrantsEdit,
  SiteColumn,
  SiteLocation,
  UserAccount,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { detailsOf } from '../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { LocationBranch } from './LocationBranch.tsx';
import { describeUser } from './userColumns.tsx';

/** Where the drawer reads and writes content rights. */
export interface ContentRightsSource {
  locations(query: { codes: string[] }, options: { signal: AbortSignal }): Promise<SiteLocation[]>;
  /** Asked when a location is first opened or ticked. */
  columns(query: { locationId: string }): Promise<SiteColumn[]>;
  grants(query: { adminId: string }, options: { signal: AbortSignal }): Promise<ColumnGrant[]>;
  /** Gets all of the user's grants, those in locations that were never opened too. */
  save(edit: ColumnGrantsEdit): Promise<unknown>;
}

interface ContentRightsDrawerProps {
  user: UserAccount;
  source: ContentRightsSource;
  onClose(): void;
}

export function ContentRightsDrawer({ user, source, onClose }: ContentRightsDrawerProps) {
  const { toast, confirm, attempt } = useFeedback();
  const { data, error, reload } = useLoad(user.id, (signal) =>
    Promise.all([
      source.locations({ codes: ['menu_website'] }, { signal }),
      source.grants({ adminId: user.id }, { signal }),
    ]),
  );
  const [locations, stored = []] = data ?? [];
  // The grants are the state and the tree only a view of them, so what is not loaded is not lost.
  const [edited, setEdited] = useState<ColumnGrant[]>();
  const [renewed, setRenewed] = useState<{ version: number; grants: ColumnGrant[] }>();
  const list = edited ?? stored;

  const setColumns = (locationId: string, columnIds: string[]) =>
    setEdited((present = stored) => [
      ...present.filter((grant) => grant.locationId !== locationId),
      ...columnIds.map((columnId) => ({ locationId, columnId })),
    ]);
  const dismiss = async () => (!edited || (await confirm({ message: '确认关闭？' }))) && onClose();
  async function mergeNewer(storedVersion: number) {
    const newer = await source.grants(
      { adminId: user.id },
      { signal: new AbortController().signal },
    );
    const has = (grants: ColumnGrant[], { columnId }: ColumnGrant) =>
      grants.some((grant) => grant.columnId === columnId);
    const base = renewed?.grants ?? stored;
    setEdited([
      ...newer.filter((grant) => has(list, grant) || !has(base, grant)),
      ...list.filter((grant) => !has(base, grant) && !has(newer, grant)),
    ]);
    setRenewed({ version: storedVersion, grants: newer });
  }
  const save = () =>
    attempt(async () => {
      try {
        await source.save({ adminId: user.id, version: renewed?.version ?? user.version, list });
      } catch (refusal) {
        const { storedVersion } = detailsOf(refusal);
        if (storedVersion === undefined) throw refusal;
        return mergeNewer(storedVersion);
      }
      toast('保存成功');
      onClose();
    });

  const footer = (
    <>
      <Button onClick={dismiss}>取消</Button>
      <Button variant="primary" disabled={!data} onClick={save}>
        保存
      </Button>
    </>
  );
  return (
    <Dialog title="内容维护" size="drawer" footer={footer} onClose={dismiss}>
      {locations ? (
        <Stack>
          {renewed && (
            <Alert tone="warning">
              该用户已被他人修改，本次修改未保存。已载入最新内容并保留了您的勾选，请核对后再次保存
            </Alert>
          )}
          <Muted>
            {describeUser(user)}可维护 {list.length} 个栏目
          </Muted>
          {locations.length === 0 && <StateView state="empty" />}
          {locations.map((location) => (
            <LocationBranch
              key={location.id}
              location={location}
              loadColumns={() => source.columns({ locationId: location.id })}
              value={list.flatMap((grant) =>
                grant.locationId === location.id ? grant.columnId : [],
              )}
              onValueChange={(columnIds) => setColumns(location.id, columnIds)}
            />
          ))}
        </Stack>
      ) : error ? (
        <FailureView error={error} onRetry={reload} />
      ) : (
        <Skeleton />
      )}
    </Dialog>
  );
}
