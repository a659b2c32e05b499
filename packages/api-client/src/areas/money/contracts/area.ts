import type { Transport } from '../../../transport/transport.ts';
import { contractBillsApi, contractsApi, payeeAccountsApi } from './contractsApi.ts';

export const contractsArea = (transport: Transport) => ({
  contracts: contractsApi(transport),
  contractBills: contractBillsApi(transport),
  payeeAccounts: payeeAccountsApi(transport),
});
