import {
  hazardCalls,
  safetyCalls,
  type BatchOutcome,
  type Call,
  type ImportOptions,
  type SafetyImportReport,
} from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { CallOptions, UploadOptions } from '../request/options.ts';
import type { Transport } from '../request/transport.ts';

export function safetyArea(transport: Transport) {
  const { plain, paged, importer, download, template } = methodsOver(transport);
  const byId =
    <Output>(call: Call<{ id: string }, Output>) =>
    (id: string, options?: CallOptions) =>
      transport.send(call, { id }, options);
  return {
    inspections: {
      list: paged(safetyCalls.list, (row) => row),
      detail: byId(safetyCalls.detail),
      add: plain(safetyCalls.add),
      edit: plain(safetyCalls.edit),
      /** With all its hazards. `restore` undoes it. */
      delete: byId<BatchOutcome>(safetyCalls.delete),
      restore: byId(safetyCalls.restore),
      import: importer(safetyCalls.import) as (
        file: File,
        options?: ImportOptions & UploadOptions,
      ) => Promise<SafetyImportReport>,
      export: download(safetyCalls.export),
      template: template(safetyCalls.template),
    },
    hazards: {
      list: paged(hazardCalls.list, (row) => row),
      detail: byId(hazardCalls.detail),
      accept: plain(hazardCalls.accept),
      sendBack: plain(hazardCalls.sendBack),
      /** Those of the caller's company. */
      own: paged(hazardCalls.own, (row) => row),
      ownDetail: byId(hazardCalls.ownDetail),
      answer: plain(hazardCalls.answer),
    },
  };
}
