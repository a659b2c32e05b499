import {
  hazardCalls,
  safetyCalls,
  type ImportOptions,
  type SafetyImportReport,
} from '@biopark/domain/internal';
import type { UploadOptions } from '../../../transport/options.ts';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function safetyArea(transport: Transport) {
  const { plain, pages, byId, importer, download, template } = recordMethodsOver(transport);
  return {
    inspections: {
      list: pages(safetyCalls.list),
      detail: byId(safetyCalls.detail),
      add: plain(safetyCalls.add),
      edit: plain(safetyCalls.edit),
      /** With all its hazards. `restore` undoes it. */
      delete: byId(safetyCalls.delete),
      restore: byId(safetyCalls.restore),
      import: importer(safetyCalls.import) as (
        file: File,
        options?: ImportOptions & UploadOptions,
      ) => Promise<SafetyImportReport>,
      export: download(safetyCalls.export),
      template: template(safetyCalls.template),
    },
    hazards: {
      list: pages(hazardCalls.list),
      detail: byId(hazardCalls.detail),
      accept: plain(hazardCalls.accept),
      sendBack: plain(hazardCalls.sendBack),
      /** Those of the caller's company. */
      own: pages(hazardCalls.own),
      ownDetail: byId(hazardCalls.ownDetail),
      answer: plain(hazardCalls.answer),
    },
  };
}
