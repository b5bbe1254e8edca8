// Checks options, and reads and writes the two files that hold them.
import * as z from 'zod/mini';
import { asObject, parseJson } from '../base/json.ts';
import { DEFINITIONS } from '../detectors/catalogue.ts';
import type { BaselineFile } from '../settings/baseline.ts';
import { optionShape, type Options } from '../settings/options.ts';
import {
  BASELINE_FORMAT,
  BASELINE_VERSION,
  baselineFileSchema,
  check,
  checkHeader,
  failing,
  numberFrom,
  only,
} from '../settings/schema.ts';
import type { Setting } from '../settings/setting.ts';

const SETTINGS_FORMAT = 'loopsight-settings';
const SETTINGS_VERSION = 1;

/** The options that a person chooses and may want to keep. None of them comes from a transcript. */
export type ChosenSettings = Pick<Options, keyof typeof chosen>;

function schemaOf(setting: Setting): z.ZodMiniType<number | string> {
  const meta = z.meta({ description: setting.label.en, default: setting.default });
  if (setting.type === 'number') return numberFrom(setting.min, setting.max, 'integer').check(meta);
  const known = Object.keys(setting.choices);
  return z
    .enum(
      known,
      failing((path) => ({ code: 'unknown_choice', path, known })),
    )
    .check(meta);
}

const kinds = DEFINITIONS.map(({ kind }) => kind);
const settings = DEFINITIONS.flatMap((definition) => Object.entries(definition.settings));
const overrides = only(
  Object.fromEntries(settings.map(([name, setting]) => [name, schemaOf(setting)])),
  'unknown_setting',
);
const chosen = {
  runtime: optionShape.runtime,
  overrides: z.partial(overrides) as typeof overrides,
  disabled: z.array(
    z.enum(
      kinds,
      failing((_, { input }) => ({ code: 'unknown_kind', path: String(input), known: kinds })),
    ),
  ),
};

export const settingsFileSchema = only({
  format: z.literal(SETTINGS_FORMAT),
  version: z.literal(SETTINGS_VERSION),
  ...z.partial(z.object(chosen)).shape,
});

// Two schemas and no union, whose errors could not say which value is at fault.
const withBaseline = z.partial(only({ ...optionShape, ...chosen }));
const withBaselineFile = z.partial(
  only({ ...optionShape, ...chosen, baseline: z.object(baselineFileSchema.shape) }),
);

/** Throws a SettingsError for the first option that cannot be used. */
export function checkOptions(options: unknown): asserts options is Options {
  const baseline = asObject(asObject(options).baseline);
  const isFile = 'format' in baseline || 'runtimes' in baseline;
  if (isFile) checkHeader(baseline, 'baseline', BASELINE_FORMAT, BASELINE_VERSION);
  check<Options>(isFile ? withBaselineFile : withBaseline, options);
}

function contentOf(text: string): unknown {
  return parseJson(text.replace(/^\uFEFF/, ''));
}

function serialise(content: object): string {
  return `${JSON.stringify(content, null, 2)}\n`;
}

/** Throws a SettingsError that names the value at fault, so a file is taken whole or not at all. */
export function parseSettingsFile(text: string): ChosenSettings {
  const content = contentOf(text);
  checkHeader(content, 'settings', SETTINGS_FORMAT, SETTINGS_VERSION);
  check(settingsFileSchema, content);
  const { runtime, overrides = {}, disabled = [] } = content;
  return { ...(runtime !== undefined && { runtime }), overrides, disabled };
}

export function serialiseSettingsFile({ runtime, overrides = {}, disabled = [] }: ChosenSettings): string {
  return serialise({ format: SETTINGS_FORMAT, version: SETTINGS_VERSION, runtime, overrides, disabled });
}

/** Throws a SettingsError. The result can be given as `options.baseline`. */
export function parseBaselineFile(text: string): BaselineFile {
  const content = contentOf(text);
  checkHeader(content, 'baseline', BASELINE_FORMAT, BASELINE_VERSION);
  check(baselineFileSchema, content);
  return content;
}

export const serialiseBaselineFile: (file: BaselineFile) => string = serialise;
