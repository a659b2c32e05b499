import { leaseSettlementCalls as calls } from '@biopark/domain/internal';
import {
  idSchema,
  leaseSettlementQuerySchema,
  leaseSettlementQuestionSchema,
  leaseSettlementSchema,
  leaseSettlementUndoSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { parkProfileOf } from '../../../platform/backend/parkProfile.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { sortsOver } from '../../../platform/db/ordering.ts';
import { listOf, mentions } from '../../../platform/db/queries.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { pdfFile } from '../../../platform/documents/pdfFiles.ts';
import { companiesNamed } from '../billing/billQueries.ts';
import {
  allSettlements,
  lastDay,
  leaseSums,
  settlementById,
  showSettlement,
  showUnsettled,
  unsettledLeases,
} from './queries.ts';
import { previewSettlement, settleLease } from './settleLease.ts';
import { settlementDocument } from './settlementDocument.ts';
import { undoSettlement } from './undoSettlement.ts';

const ofLease = sortsOver('contracts');
const ofSheet = sortsOver('leaseSettlements');

export const leaseSettlementHandlers = [
  handle(calls.waiting, {
    title: '待退租结算的合同列表',
    sorts: [
      {
        companyName: ofLease.byCompany(),
        contractNo: ofLease.byCode('contractNo'),
        lastDay: ofLease.byValue(() => lastDay),
        deposit: ofLease.byValue(() => leaseSums.deposit),
        surplus: ofLease.byValue(() => leaseSums.surplus),
        owed: ofLease.byValue(() => leaseSums.owed),
      },
    ],
    access: 'contracts.manage',
    input: leaseSettlementQuerySchema,
    run(context, query) {
      const { companyId, companyName, contractNo } = query;
      let leases = unsettledLeases(context);
      if (companyId) leases = leases.where('contracts.companyId', '=', companyId);
      if (companyName) leases = leases.where(companyNamed('companies.id', companyName));
      if (contractNo) leases = leases.where(mentions(['contracts.contractNo'], contractNo));
      return listOf(leases, query, showUnsettled);
    },
  }),
  handle(calls.list, {
    title: '退租结算单列表',
    sorts: [
      {
        settlementNo: ofSheet.byValue('settlementNo'),
        companyName: ofSheet.byName('companyName'),
        contractNo: ofSheet.byCode('contractNo'),
        settledOn: ofSheet.byValue('settledOn'),
      },
    ],
    access: 'contracts.manage',
    input: leaseSettlementQuerySchema,
    run({ db }, query) {
      const { companyId, companyName, contractNo } = query;
      let sheets = allSettlements(db);
      if (companyId) sheets = sheets.where('leaseSettlements.companyId', '=', companyId);
      if (companyName)
        sheets = sheets.where('leaseSettlements.companyId', 'in', companiesNamed(db, companyName));
      if (contractNo) sheets = sheets.where(mentions(['contractNo'], contractNo));
      return listOf(sheets, query, showSettlement);
    },
  }),
  handle(calls.preview, {
    title: '预览退租结算',
    access: 'contracts.manage',
    input: leaseSettlementQuestionSchema,
    run: previewSettlement,
  }),
  handle(calls.settle, {
    title: '退租结算',
    access: 'contracts.manage',
    input: leaseSettlementSchema,
    run: settleLease,
  }),
  handle(calls.undo, {
    title: '撤销退租结算',
    access: 'contracts.manage',
    input: leaseSettlementUndoSchema,
    run: undoSettlement,
  }),
  handle(calls.mine, {
    title: '我的退租结算单',
    access: 'bills.view',
    async run({ db, user }) {
      const rows = await allSettlements(db)
        .where('leaseSettlements.companyId', '=', user.companyId ?? '')
        .where('undoneAt', 'is', null)
        .execute();
      return rows.map(showSettlement);
    },
  }),
  handle(calls.pdf, {
    title: '下载退租结算单',
    access: 'bills.view',
    input: idSchema,
    async run({ db, services, onlyCompany }, { id }) {
      const settlement = showSettlement(await settlementById(db, id));
      if (onlyCompany && settlement.undoing)
        throw new Refusal('conflict', '这张结算单已由园区撤销，不再提供');
      const document = settlementDocument(settlement, await parkProfileOf(db));
      return pdfFile(services, document, settlement.companyName);
    },
  }),
];
