import { hazardStateLabels } from '@biopark/domain/internal';
import { sortsOver } from '../../../platform/db/ordering.ts';

const inspections = sortsOver('inspections');
const hazards = sortsOver('hazards');

export const inspectionSorts = {
  companyName: inspections.byName('companies.name'),
  checkTime: inspections.byValue('checkDate'),
  contactName: inspections.byName('contactName'),
};

export const hazardSorts = {
  companyName: hazards.byName('companies.name'),
  checkTime: hazards.byValue('inspections.checkDate'),
  dangerType: hazards.byName('type'),
  correctDeadline: hazards.byValue('deadline'),
  state: hazards.byState('state', Object.keys(hazardStateLabels)),
};
