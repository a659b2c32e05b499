import { BILL_FAMILIES } from '@biopark/domain';
import { billImport } from '../billing/billImport.ts';
import type { ImportDefinition } from './runImport.ts';

/** What the command line can import. */
export const importDefinitions: readonly ImportDefinition[] = BILL_FAMILIES.map(billImport);
