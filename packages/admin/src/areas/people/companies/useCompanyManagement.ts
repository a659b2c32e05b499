import type { CompanyManagement } from '@biopark/ui';
import { useApi } from '../../../app/session/useApi.ts';
import { useMay } from '../../../app/session/user.ts';

export function useCompanyManagement(): CompanyManagement | undefined {
  const { companies, places, companySources } = useApi();
  if (!useMay('companies.manage')) return undefined;
  return {
    loadBuildings: places.buildingTree,
    loadSources: companySources.list,
    loadProfile: companies.profile,
    onAdd: companies.add,
    onEdit: companies.edit,
    previewMoveOut: companies.previewMoveOut,
    previewMoveBack: companies.previewMoveBack,
    onMoveOut: companies.moveOut,
    onMoveBack: companies.moveBack,
  };
}
