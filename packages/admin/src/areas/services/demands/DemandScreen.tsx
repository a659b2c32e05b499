import type { DemandKind } from '@biopark/domain/internal';
import { DemandList } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useMay } from '../../../app/session/user.ts';
import { WithParkLists } from '../../../app/session/WithParkLists.tsx';
import { useRequester } from './useRequester.ts';

function DemandScreen({ kind }: { kind: DemandKind | undefined }) {
  const { demands } = useApi();
  const handles = useMay('demands.handle');
  const inPark = useInPark();
  const ofKind = kind && demands.of(kind);
  const source = ofKind ?? (handles ? demands : demands.ofCompany);
  const list = useList(`demands/${kind ?? 'all'}`, source.list, {
    companyName: '',
    companyId: '',
    state: '',
    screenDate: '',
    assignee: '',
    ...(!kind && { kind: '' }),
  });
  const steps = handles
    ? {
        onDecide: demands.decide,
        onAccept: demands.accept,
        loadHandlers: demands.handlers,
        onAssign: demands.assign,
        onFinishStep: demands.finishStep,
        onComplete: demands.complete,
      }
    : { onWithdraw: inPark ? demands.withdraw : undefined };
  return (
    <WithParkLists>
      <DemandList
        kind={kind}
        {...list}
        {...useRequester()}
        {...steps}
        loadDetail={demands.detail}
        onAdd={inPark ? ofKind?.add : undefined}
        onExport={source.export}
      />
    </WithParkLists>
  );
}

/** Without a kind, the queue of all kinds. */
export const demandScreen = (kind?: DemandKind) => () => <DemandScreen kind={kind} />;
