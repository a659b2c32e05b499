import {
  APPLICATION_STAGES,
  type CompanyRequest,
  type CompanyRequestQuery,
  type CompanyRequestTotals,
  type Page,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { styled } from 'styled-components';
import { SearchSelect, type SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Card, Stack } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { StateView } from '../../../foundation/primitives/StateView.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import {
  applicationColumns,
  applicationFilters,
  applicationStages,
} from '../../../patterns/workflow/applicationParts.tsx';

export interface CompanySummaryProps extends ListProps<
  Page<CompanyRequest> & CompanyRequestTotals,
  CompanyRequestQuery
> {
  /** Finds the company to show. */
  searchCompanies: SearchOptions;
  /** Where a request can be opened, if the viewer may. Keep its identity. Without it none is a link. */
  linkTo?(request: CompanyRequest): Destination | undefined;
}

const Picker = styled.div`
  max-width: 420px;
`;

/** All that one company has asked of the park, of every kind, with how it stands. */
export function CompanySummary(props: CompanySummaryProps) {
  const { searchCompanies, linkTo } = props;
  const list = useListController(props);
  const { page, query } = list;
  const columns = useMemo((): Column<CompanyRequest>[] => {
    function title(row: CompanyRequest) {
      const to = linkTo?.(row);
      return to ? <TextLink to={to}>{row.title}</TextLink> : row.title;
    }
    return [
      ...applicationColumns.map((column) =>
        column.id === 'title' ? { ...column, cell: title } : column,
      ),
      { id: 'submitter', header: '提交人', cell: (row) => row.submitter },
    ];
  }, [linkTo]);

  return (
    <Stack>
      <Picker>
        <SearchSelect
          aria-label="企业"
          placeholder="输入企业名称搜索"
          search={searchCompanies}
          value={
            query.companyId && page?.companyName
              ? { value: query.companyId, label: page.companyName }
              : null
          }
          onValueChange={(company) => company && list.filter({ companyId: company.value })}
        />
      </Picker>
      {query.companyId ? (
        <ListView
          list={list}
          label="企业的申请"
          columns={columns}
          filters={applicationFilters}
          heading={
            <Figures
              label="各进度的申请"
              items={APPLICATION_STAGES.map((stage) => ({
                label: applicationStages[stage].label,
                value: page?.stages[stage],
                unit: '项',
              }))}
            />
          }
        />
      ) : (
        <Card>
          <StateView state="empty" description="选择一家企业，查看它的全部申请" />
        </Card>
      )}
    </Stack>
  );
}
