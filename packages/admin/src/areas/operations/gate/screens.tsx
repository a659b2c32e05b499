import { PASS_TYPES, type PassType } from '@biopark/domain/internal';
import { ChemicalList, GateDesk, GateHistory, GuardList, PassList } from '@biopark/ui';
import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useMay, useUser } from '../../../app/session/user.ts';

const DESK_REFRESH_MS = 30_000;

const addresses: Record<PassType, RegExp> = {
  wf: /^\/waste|wf\/?$/i,
  wh: /^\/chemicals|wh\/?$/i,
  wht: /^\/vitriol|wht\/?$/i,
  cmt: /^\/goOut|cmt\/?$/i,
};

/** The tab that an alias such as /goOut opens on. */
function useAddressedType(): PassType | undefined {
  const { pathname } = useLocation();
  return PASS_TYPES.find((type) => addresses[type].test(pathname));
}

export function PassScreen() {
  const api = useApi();
  const { passes, chemicals } = api;
  const { companyInfo } = useUser();
  const list = useList('passes', passes.list, {
    formType: useAddressedType() ?? 'all',
    state: '',
    keyword: '',
    companyName: '',
  });
  const part = useMay('passes.review')
    ? { searchCompanies: companySearch(api), onDecide: passes.decide }
    : { ownCompany: companyInfo ?? undefined };
  return (
    <PassList
      {...list}
      {...part}
      loadDetail={passes.detail}
      searchChemicals={async (name, options) =>
        (await chemicals.offered({ name, pageSize: 20 }, options)).rows
      }
      {...(useInPark() && { onAdd: passes.add, onWithdraw: passes.withdraw })}
    />
  );
}

export function DeskScreen() {
  const { gate, files } = useApi();
  const list = useList('gate/desk', gate.desk, { show: 'today', keyword: '', pageSize: 20 });

  // The page stays open for a whole shift, while passes are approved and other gates use them.
  const refresh = useEffectEvent(() => document.hidden || list.onReload?.());
  useEffect(() => {
    const timer = setInterval(refresh, DESK_REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return <GateDesk {...list} upload={files.upload} onVerify={gate.verify} onRefuse={gate.refuse} />;
}

export function HistoryScreen() {
  const { gate } = useApi();
  const destination = useDestination();
  const list = useList('gate/history', gate.history, {
    formType: useAddressedType() ?? 'wf',
    keyword: '',
    verifyName: '',
    verifyDate: '',
    companyName: '',
  });
  return (
    <GateHistory
      {...list}
      onExport={gate.exportHistory}
      passOf={(id) => destination(`/PassStage?id=${id}`)}
    />
  );
}

export function GuardScreen() {
  const { guards } = useApi();
  return (
    <GuardList
      {...useList('guards', guards.list, { name: '', phone: '' })}
      onAdd={guards.add}
      onEdit={guards.edit}
      onStatusChange={guards.setStatus}
      onResetPassword={guards.resetPassword}
    />
  );
}

export function ChemicalScreen() {
  const { chemicals } = useApi();
  return (
    <ChemicalList
      {...useList('chemicals', chemicals.list, { name: '', category: '' })}
      onAdd={chemicals.add}
      onEdit={chemicals.edit}
      onAvailableChange={chemicals.setAvailable}
    />
  );
}
