/** What both contract lists read from the URL. */
export const contractQuery = {
  companyName: '',
  companyId: '',
  contractNo: '',
  contractStatusKey: '',
  auditStatusKey: '',
  startM: '',
  endM: '',
} as const;
