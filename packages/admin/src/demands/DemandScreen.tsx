import type { DemandKind } from '@biopark/domain';
import { DemandList } from '@biopark/ui';
import { companySearch } from '../lists/companySearch.ts';
import { useList } from '../lists/useList.ts';
import { useOpenedInUrl } from '../lists/useOpenedInUrl.ts';
import { useApi } from '../session/connection.ts';
import { useMay, useUser } from '../session/user.ts';

function DemandScreen({ kind }: { kind: DemandKind | undefined }) {
  const api = useApi();
  const user = useUser();
  const { demands } = api;
  const ofKind = kind && demands.of(kind);
  const source = ofKind ?? demands;
  const list = useList(`demands/${kind ?? 'all'}`, source.list, {
    companyName: '',
    companyId: '',
    state: '',
    screenDate: '',
    ...(!kind && { kind: '' }),
  });
  const part = useMay('demands.handle')
    ? {
        searchCompanies: companySearch(api),
        onDecide: demands.decide,
        onAccept: demands.accept,
        onComplete: demands.complete,
      }
    : {
        ownCompany: user.companyInfo ?? undefined,
        defaultContact: { contacts: user.realname, tel: user.phone ?? '' },
        onWithdraw: demands.withdraw,
      };
  return (
    <DemandList
      kind={kind}
      {...list}
      {...useOpenedInUrl()}
      {...part}
      loadDetail={demands.detail}
      onAdd={ofKind?.add}
      onExport={source.export}
    />
  );
}

/** Without a kind, the queue of all kinds. */
export const demandScreen = (kind?: DemandKind) => () => <DemandScreen kind={kind} />;
