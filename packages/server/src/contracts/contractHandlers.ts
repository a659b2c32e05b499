import { contractCalls, contractDictionaries } from '@biopark/domain';
import {
  contractAddSchema,
  contractAuditSchema,
  contractDictionarySchema,
  contractEditSchema,
  contractFiltersSchema,
  contractQuerySchema,
  contractTerminationSchema,
  idSchema,
  idsSchema,
  noInputSchema,
} from '@biopark/domain/schemas';
import { timelineOf } from '../backend/auditLog.ts';
import { handle } from '../backend/handler.ts';
import { listOf } from '../db/queries.ts';
import { exportColumn } from '../imports/exportColumn.ts';
import { importHandler } from '../imports/importHandler.ts';
import { exportFile, templateFile } from '../imports/sheetFiles.ts';
import { decideContract, deleteContracts, terminateContract } from './contractLife.ts';
import { contractById, contractsInTerm, toWireContract } from './contractQueries.ts';
import { contractCells, contractColumns, contractImport } from './contractSheet.ts';
import { approvalWarnings } from './rentBills.ts';
import { addContract, editContract } from './saveContract.ts';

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
    access,
    input: contractQuerySchema,
    run: (context, query) => listOf(contractsInTerm(context, query), query, toWireContract),
  }),

  handle(contractCalls.detail, {
    title: '合同详情',
    access,
    input: idSchema,
    async run(context, { id }) {
      const contract = await contractById(context, id);
      return {
        ...toWireContract(contract),
        warnings: contract.reviewState === 0 ? await approvalWarnings(context, contract) : [],
        timeline: await timelineOf(context.db, 'contract', id),
      };
    },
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

  handle(contractCalls.delete, {
    title: '删除合同',
    access,
    input: idsSchema('删除'),
    run: (context, { ids }) => deleteContracts(context, ids),
  }),

  importHandler(contractCalls.import, access, contractImport),

  handle(contractCalls.template, {
    title: '合同导入模板',
    access,
    input: noInputSchema,
    run: async (context) => templateFile(context, '合同', await contractColumns(context)),
  }),

  handle(contractCalls.export, {
    title: '导出合同',
    access,
    input: contractFiltersSchema,
    run: async (context, filters) =>
      exportFile(context, {
        title: '合同',
        columns: {
          ...(await contractColumns(context)),
          contractStatus: exportColumn('合同状态'),
          auditStatus: exportColumn('审核状态'),
        },
        records: await contractsInTerm(context, filters).execute(),
        toCells(row) {
          const { contractStatus, auditStatus } = toWireContract(row);
          return { ...contractCells(row), contractStatus, auditStatus };
        },
        totalled: ['contractAmount'],
      }),
  }),
];
