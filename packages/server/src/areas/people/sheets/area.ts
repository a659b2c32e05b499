import {
  companySheetCalls,
  importKindFacts,
  roomSheetCalls,
  userSheetCalls,
} from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { handle } from '../../../platform/backend/handler.ts';
import type { ImportDefinition } from '../../../platform/imports/importDefinition.ts';
import { importHandler } from '../../../platform/imports/importHandler.ts';
import { templateFile } from '../../../platform/imports/sheetFiles.ts';
import { companyImport } from './companyImport.ts';
import { roomImport } from './roomImport.ts';
import { userImport } from './userImport.ts';

const sheetHandlers = (calls: typeof roomSheetCalls, definition: ImportDefinition) => [
  importHandler(calls.import, definition),
  handle(calls.template, {
    title: `${definition.title}导入模板`,
    access: importKindFacts(definition.kind).permission,
    run: async (context) =>
      templateFile(context, definition.title, await definition.columns(context)),
  }),
];

export const peopleSheetsArea: Area = {
  handlers: [
    ...sheetHandlers(roomSheetCalls, roomImport),
    ...sheetHandlers(companySheetCalls, companyImport),
    ...sheetHandlers(userSheetCalls, userImport),
  ],
  imports: [roomImport, companyImport, userImport],
};
