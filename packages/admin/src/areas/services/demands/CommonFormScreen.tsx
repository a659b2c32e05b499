import { DEMAND_KINDS, demandKinds, type DemandKind } from '@biopark/domain/internal';
import { DemandForm, StateView } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useMatch, useNavigate } from 'react-router';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useMay } from '../../../app/session/user.ts';
import { WithParkLists } from '../../../app/session/WithParkLists.tsx';
import { useRequester } from './useRequester.ts';

function KindForm({ kind }: { kind: DemandKind }) {
  const { demands } = useApi();
  const navigate = useNavigate();
  const { data } = useQuery({
    queryKey: ['serviceProcess', kind],
    queryFn: ({ signal }) => demands.processes({ kind }, { signal }),
  });
  return (
    <WithParkLists>
      <DemandForm
        kind={kind}
        steps={data?.rows[0]?.steps}
        {...useRequester()}
        onAdd={async (demand) => {
          const { id } = await demands.of(kind).add(demand);
          await navigate(`/${demandKinds[kind].screen}?id=${id}`);
        }}
      />
    </WithParkLists>
  );
}

export function CommonFormScreen() {
  const id = useMatch('/CommonForm/:id')?.params.id?.toLowerCase();
  const kind = DEMAND_KINDS.find((key) => key.toLowerCase() === id);
  const mayRaise = useMay('demands.raise');
  const inPark = useInPark();
  if (!kind) return <StateView state="notFound" description="没有这类服务，请到服务大厅选择" />;
  // The public site leads anybody here, so the refusal says what to do.
  if (!mayRaise)
    return (
      <StateView
        state="forbidden"
        description="服务需求由园区企业的成员提交，请先加入企业或申请入驻"
      />
    );
  if (!inPark)
    return <StateView state="forbidden" description="企业已迁出园区，不能再提交服务需求" />;
  return <KindForm key={kind} kind={kind} />;
}
