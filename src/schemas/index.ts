import * as z from 'zod';
import { baselineFileSchema } from '../engine/settings/schema.ts';
import { settingsFileSchema } from '../engine/tuning/options.ts';
import { figuresSchema } from '../evaluation/figures.ts';
import { checksFileSchema } from '../register/check.ts';
import { exportSchema } from '../register/export.ts';
import { eventsSchema } from './events.ts';
import { reportSchema } from './report.ts';

const SCHEMAS = {
  events: eventsSchema,
  report: reportSchema,
  settings: settingsFileSchema.register(z.globalRegistry, {
    title: 'Loopsight settings',
    description: 'The file that the playground exports and loopsight check --settings reads.',
  }),
  baseline: baselineFileSchema.register(z.globalRegistry, {
    title: 'Loopsight baseline',
    description:
      'What is usual for each runtime, learned from earlier transcripts. Times are epoch milliseconds.',
  }),
  register: exportSchema.meta({ title: 'Loopsight source register' }),
  checks: checksFileSchema.meta({ title: "Loopsight's checks of one source" }),
  figures: figuresSchema.meta({ title: "Loopsight's evaluation figures" }),
};

export type SchemaName = keyof typeof SCHEMAS;
export const SCHEMA_NAMES = Object.keys(SCHEMAS) as SchemaName[];

export function jsonSchemaOf(name: SchemaName): object {
  return z.toJSONSchema(SCHEMAS[name], {
    // As input, an object stays open to further fields unless it is strict.
    io: 'input',
    // `readonly` is meant for the types. In JSON Schema it would tell editors to refuse changes.
    override: ({ jsonSchema }) => delete jsonSchema.readOnly,
  });
}
