import type { CompanyBoardPage, ParkModule } from '@biopark/domain/internal';
import {
  Cockpit,
  CompanyBoardView,
  RiskAlertList,
  RiskRuleList,
  TabStrip,
  type CockpitPart,
  type LinkToPath,
} from '@biopark/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocation, useMatch, useNavigate, useSearchParams } from 'react-router';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useRouteTable } from '../../../app/routing/routeTable.ts';
import { isOff, isStaff, mayOpen } from '../../../app/routing/routeTypes.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { usePendingCounts } from '../../../app/session/usePendingCounts.ts';
import { useMay, useUser } from '../../../app/session/user.ts';
import { queuesOf } from '../workbench/queuesOf.ts';

/** Gives no link to a screen that the user may not open. The public site has no route here. */
function useLinkTo(): LinkToPath {
  const { routeAt } = useRouteTable();
  const user = useUser();
  const destination = useDestination();
  return (path) => {
    const route = routeAt(path.split('?')[0] ?? '');
    return route && !mayOpen(user, route) ? undefined : destination(path);
  };
}

const partOf = <Data,>({ data, error, isFetching, refetch }: UseQueryResult<Data>) => ({
  data,
  error: isFetching ? undefined : error,
  onRetry: () => void refetch(),
});

const usePart = <Data,>(
  key: unknown,
  load: (options: { signal: AbortSignal }) => Promise<Data>,
): CockpitPart<Data> =>
  partOf(useQuery({ queryKey: ['cockpit', key], queryFn: ({ signal }) => load({ signal }) }));

function WholeCockpit() {
  const { cockpit } = useApi();
  const { menuRoutesFor } = useRouteTable();
  const user = useUser();
  const counts = partOf(usePendingCounts());
  // What is overdue has figures of its own.
  const queues =
    counts.data &&
    queuesOf(menuRoutesFor(user), counts.data).filter(({ name }) => !name.startsWith('overdue'));
  const hazards = usePart('hazards', cockpit.hazards);
  const credit = usePart('credit', cockpit.credit);
  return (
    <Cockpit
      occupancy={usePart('occupancy', cockpit.occupancy)}
      collection={usePart('collection', cockpit.collection)}
      hazards={isOff(user, 'safety') ? undefined : hazards}
      credit={isOff(user, 'loans') ? undefined : credit}
      waiting={{ ...counts, data: queues }}
      linkTo={useLinkTo()}
    />
  );
}

function MoneyCockpit() {
  const { cockpit } = useApi();
  return <Cockpit collection={usePart('collection', cockpit.collection)} linkTo={useLinkTo()} />;
}

/** Finance sees the money alone. */
export const CockpitScreen = () => (useMay('cockpit.view') ? <WholeCockpit /> : <MoneyCockpit />);

function Alerts() {
  const { risk } = useApi();
  const names = { companyName: '', kind: '', level: '', state: '' } as const;
  return (
    <RiskAlertList
      {...useList('riskAlerts', risk.alerts, names)}
      linkTo={useLinkTo()}
      onAcknowledge={risk.acknowledge}
    />
  );
}

function Rules() {
  const { risk } = useApi();
  const management = {
    onAdd: risk.addRule,
    onEdit: risk.editRule,
    onEnable: risk.enableRule,
    onDelete: risk.deleteRule,
  };
  return (
    <RiskRuleList
      {...useList('riskRules', risk.rules, { pageSize: 20 })}
      management={useMay('risk.manage') ? management : undefined}
    />
  );
}

const riskTabs = [
  { id: 'riskWarning', label: '当前预警' },
  { id: 'riskWarningRules', label: '预警规则' },
] as const;

export function RiskScreen() {
  const navigate = useNavigate();
  const onRules = useMatch('/riskWarningRules') !== null;
  return (
    <TabStrip
      label="风险预警"
      tabs={riskTabs}
      value={onRules ? 'riskWarningRules' : 'riskWarning'}
      onValueChange={(path) => void navigate(`/${path}`)}
    >
      {onRules ? <Rules /> : <Alerts />}
    </TabStrip>
  );
}

const boardTabs: { id: CompanyBoardPage; label: string; modules?: ParkModule[] }[] = [
  { id: 'overview', label: '总览' },
  { id: 'service', label: '服务', modules: ['demands', 'gate'] },
  { id: 'market', label: '市场', modules: ['catalogue'] },
  { id: 'foundation', label: '金融', modules: ['loans'] },
  { id: 'policy', label: '政策' },
];

export function CompanyBoardScreen() {
  const api = useApi();
  const navigate = useNavigate();
  const { search } = useLocation();
  const [query, setQuery] = useSearchParams();
  const named = useMatch('/workbench/:page')?.params.page?.toLowerCase();
  const user = useUser();
  const tabs = boardTabs.filter(({ modules }) => !modules?.every((module) => isOff(user, module)));
  const page = tabs.find(({ id }) => id === named)?.id ?? 'overview';
  const companyId = query.get('companyId') ?? undefined;
  const { data, error, onRetry } = usePart([page, companyId], (options) =>
    api.cockpit.companyBoard(page, { companyId }, options),
  );
  const chooser = {
    search: companySearch(api),
    onChoose: (id: string) => setQuery({ companyId: id }),
  };
  return (
    <TabStrip
      label="企业总览"
      tabs={tabs}
      value={page}
      onValueChange={(next) =>
        void navigate(
          (next === 'overview' ? '/enterpriseWorkbench' : `/workbench/${next}`) + search,
        )
      }
    >
      <CompanyBoardView
        board={data}
        error={error}
        onReload={onRetry}
        linkTo={useLinkTo()}
        chooser={isStaff(user) ? chooser : undefined}
      />
    </TabStrip>
  );
}
