import * as z from 'zod';
import { DEFINITIONS } from '../engine/detectors/catalogue.ts';
import { FORMAT_IDS } from '../engine/formats/names.ts';
import { comparison, overview } from '../engine/overview/model.ts';
import { report } from '../engine/report/report.ts';

/** The report's shape lies below the detectors and readers, so their ids are filled in here. */
function withIds(list: z.ZodArray<z.ZodObject>, field: string, ids: readonly string[]): z.ZodType {
  return z.array(list.element.extend({ [field]: z.enum(ids) })).meta({ ...list.meta() });
}

const kinds = DEFINITIONS.map(({ kind }) => kind);

export const reportSchema = report
  .extend({
    transcripts: withIds(report.shape.transcripts, 'format', FORMAT_IDS),
    findings: withIds(report.shape.findings, 'kind', kinds),
    not_checked: withIds(report.shape.not_checked, 'kind', kinds),
    ...overview.partial().shape,
    comparison: comparison.optional().describe('Only from loopsight check --compare.'),
  })
  .meta({
    title: 'Loopsight report',
    description: 'The result of analyze and of loopsight check --json. Later releases may add fields.',
  });
