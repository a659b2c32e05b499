import { contractCalls, contractDictionaries } from '@biopark/domain/internal';
import {
  contractAddSchema,
  contractAuditSchema,
  contractDictionarySchema,
  contractEditSchema,
  contractFiltersSchema,
  contractQuerySchema,
  contractTerminationSchema,
  idsSchema,
  missingBillChoiceSchema,
  roomOfferSchema,
  terminationCorrectionSchema,
  terminationQuestionSchema,
  terminationWithdrawalSchema,
} from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { importHandler } from '../../../platform/imports/importHandler.ts';
import { templateFile } from '../../../platform/imports/sheetFiles.ts';
import { contractDetail } from './contractDetail.ts';
import { decideContract, deleteContracts, raiseMissingBills } from './contractLife.ts';
import { contractsInTerm, toWireContract } from './contractQueries.ts';
import { contractColumns, contractImport } from './contractSheet.ts';
import { exportContracts } from './exportContracts.ts';
import { sequelsOf } from './leaseAttention.ts';
import { holdingsOf } from './leaseRooms.ts';
import { myLeases } from './myLeases.ts';
import { offeredRooms } from './roomHolds.ts';
import { addContract, editContract } from './saveContract.ts';
import { previewTermination, reviseTermination, terminateContract } from './termination.ts';

const access = 'contracts.manage';

export const contractHandlers = [
  handle(contractCalls.dictionary, {
    title: '合同字典',
    access,
    input: contractDictionarySchema,
    run: async (_context, { code }) => contractDictionaries[code],
  }),

  handle(contractCalls.list, {
    title: '合同列表',
    sorts: [
      'contractNo',
      'tenantName',
      'startDate',
      'endDate',
      'roomNumber',
      'contractAmount',
      'contractStatus',
      'auditStatusKey',
    ],
    access,
    input: contractQuerySchema,
    async run(context, query) {
      const { list, total } = await listOf(contractsInTerm(context, query), query, toWireContract);
      const ids = list.map(({ contractId }) => contractId);
      const [holdings, sequels] = [
        await holdingsOf(context.db, ids),
        await sequelsOf(context, ids),
      ];
      return {
        list: list.map((row) => ({
          ...row,
          ...holdings(row.contractId),
          ...sequels(row.contractId),
        })),
        total,
      };
    },
  }),

  handle(contractCalls.rooms, {
    title: '合同可选房间',
    access,
    input: roomOfferSchema,
    run: offeredRooms,
  }),

  handle(contractCalls.mine, { title: '我的租约', access: 'bills.view', run: myLeases }),

  handle(contractCalls.detail, {
    title: '合同详情',
    access,
    run: (context, { id }) => contractDetail(context, id),
  }),

  handle(contractCalls.add, {
    title: '新增合同',
    access,
    input: contractAddSchema,
    run: addContract,
  }),

  handle(contractCalls.edit, {
    title: '编辑合同',
    access,
    input: contractEditSchema,
    run: editContract,
  }),

  handle(contractCalls.audit, {
    title: '审核合同',
    access,
    input: contractAuditSchema,
    run: (context, { id, auditState, auditOpinion }) =>
      decideContract(context, id, auditState, auditOpinion),
  }),

  handle(contractCalls.terminate, {
    title: '终止合同',
    access,
    input: contractTerminationSchema,
    run: terminateContract,
  }),

  handle(contractCalls.previewTermination, {
    title: '预览合同终止',
    access,
    input: terminationQuestionSchema,
    run: previewTermination,
  }),

  handle(contractCalls.correctTermination, {
    title: '更正终止',
    access,
    input: terminationCorrectionSchema,
    run: reviseTermination,
  }),

  handle(contractCalls.withdrawTermination, {
    title: '撤销终止',
    access,
    input: terminationWithdrawalSchema,
    run: reviseTermination,
  }),

  handle(contractCalls.raiseBills, {
    title: '补出租金账单',
    access,
    input: missingBillChoiceSchema,
    run: raiseMissingBills,
  }),

  handle(contractCalls.delete, {
    title: '删除合同',
    access,
    input: idsSchema('删除'),
    run: (context, { ids }) => deleteContracts(context, ids),
  }),

  importHandler(contractCalls.import, contractImport),

  handle(contractCalls.template, {
    title: '合同导入模板',
    access,
    run: async (context) => templateFile(context, '合同', await contractColumns(context)),
  }),

  handle(contractCalls.export, {
    title: '导出合同',
    sortedLike: contractCalls.list,
    access,
    input: contractFiltersSchema,
    run: exportContracts,
  }),
];
