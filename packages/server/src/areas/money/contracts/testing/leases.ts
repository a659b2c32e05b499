export const PAYEE = '1001000000000000016';
export const OTHER_PAYEE = '1001000000000000024';

/** A year's lease of tenant1's company at 10,000 a month, from the start of the test park's year. */
export async function leaseInput(park, contractNo, changes = {}) {
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  return {
    contractNo,
    companyId,
    startDate: '2026-01-01',
    endDate: '2026-12-31',
    roomNumber: `房-${contractNo}`,
    contractAmount: '120000',
    cycleMonths: 3,
    accountNo: PAYEE,
    ...changes,
  };
}

/** Adds and approves a lease. Gives its id and its bills, the earliest first. */
export async function approvedLease(park, api, contractNo, changes = {}) {
  const { id } = await api.contracts.add(await leaseInput(park, contractNo, changes));
  await api.contracts.decide(id, { state: 1 });
  return { id, bills: await api.contractBills.bills(contractNo) };
}

export const pay = (api, bill, amount) =>
  api.receipts.record({
    kind: 'payment',
    paidOn: '2026-03-18',
    method: '银行转账',
    lines: [{ billId: bill.id, amount }],
  });

export const figures = ({ billNo, period, cost }) => [billNo, period, cost];

export const figuresOf = async (api, contractNo) =>
  (await api.contractBills.bills(contractNo)).map(figures);

/** What tenant1 has been told of a contract under a title. */
export async function messagesOn(park, contractNo, title) {
  const [{ id: userId }] = await park.rows('users', { username: 'tenant1' });
  return (await park.rows('messages', { userId, title }))
    .sort((a, b) => a.id.localeCompare(b.id))
    .map(({ body }) => body)
    .filter((body) => body.includes(contractNo));
}

export async function rename(park, id, name) {
  const { companies } = await park.as('admin');
  const { version, rooms } = await companies.profile(id);
  const contact = { contactName: '唐子墨', contactTel: '028-85551234' };
  await companies.edit({ id, version, name, roomIds: rooms.map((room) => room.id), ...contact });
}

/** What an edit form sends for a contract that it has read. */
export const editOf = (contract, changes) => ({
  ...Object.fromEntries(Object.entries(contract).filter(([, value]) => value !== null)),
  ...changes,
});

/** 300 ㎡ at 60 for three years, with two free months and a yearly rise of 5%. */
export const TERMS = {
  endDate: '2028-12-31',
  contractAmount: undefined,
  areaSize: '300',
  unitPrice: '60',
  freeMonths: 2,
  yearlyRise: '5',
};

/** Of a contract's rent bills, in yuan. */
export const rentsOf = async (api, contractNo) =>
  (await api.contractBills.bills(contractNo))
    .filter(({ billType }) => billType === 'rent')
    .map(({ cost }) => Number(cost));

/** What a call needs that changes a contract as it now stands. */
export const asItStands = async (api, id) => ({
  id,
  reason: '双方协商',
  version: (await api.contracts.detail(id)).version,
});
