import { InputError } from '../../../engine/input/error.ts';
import { readInput } from '../../../engine/pipeline/read.ts';
import type { InputFile } from '../../../engine/pipeline/reading.ts';
import type { BaselineFile } from '../../../engine/settings/baseline.ts';
import { GUARD_QUERIES } from '../summary/guards.ts';
import { overviewIn } from '../summary/overview.ts';
import { SUMMARY_QUERIES } from '../summary/queries.ts';
import type { Analysis } from '../analysis.ts';
import { agentNote } from '../export/agent-note.ts';
import { exportReport, type ExportChoice, type Exported } from '../export/report.ts';
import { findingPage, markersIn } from '../findings.ts';
import { focusOnFinding, focusOnNeighbour, focusOnRun, focusOnSlot, withoutFinding } from '../focus.ts';
import { groundsOf } from '../grounds.ts';
import { compareLaps } from '../laps.ts';
import { bandsOver, overviewOf } from '../overview.ts';
import { countMatches, findMatch } from '../search.ts';
import { rawRecord, stepDetail } from '../step-detail.ts';
import { choicesFor, nearestRow, reveal, rowWindow } from '../timeline.ts';
import { countBySeverity, type Verdict } from '../verdict.ts';
import { liveStates, type Clock, type LiveState } from '../../../engine/follow/state.ts';
import { mapStrings } from '../../../engine/secrets/masker.ts';
import type { Transcript } from '../../../engine/transcript/steps.ts';
import { memoize } from '../memoize.ts';

const MOST_RUNS = 8;

/** The states are asked for every second, and a large input would otherwise be read again each time. */
const transcriptsOf = memoize(async (analysis: Analysis) => {
  const transcripts: Transcript[] = [];
  for (const member of analysis.members)
    transcripts.push(await analysis.withSteps(() => member.run.transcript));
  return transcripts;
});

/** The states of the most urgent runs. */
export async function runStates(analysis: Analysis, clock: Clock): Promise<LiveState[]> {
  const { report, mask, options } = analysis;
  return liveStates(await transcriptsOf(analysis), report.findings, clock, options.runtime)
    .slice(0, MOST_RUNS)
    .map((state) =>
      state.name === 'stuck' ? { ...state, finding: mapStrings(state.finding, mask) } : state,
    );
}

function baseline({ material }: Analysis): BaselineFile {
  return material.baseline();
}

/** How many findings there would be without the baseline. */
async function severitiesWithoutBaseline({ material, options }: Analysis): Promise<Verdict['severities']> {
  return countBySeverity(await material.findingsUnder({ ...options, baseline: undefined }));
}

/** The project files among some files, as text. The page keeps them, since a browser cannot read a changed file again. */
async function readSnapshot(
  _analysis: Analysis,
  files: readonly InputFile[],
): Promise<Record<string, string>> {
  try {
    return Object.fromEntries((await readInput(files)).workspace);
  } catch (error) {
    if (error instanceof InputError) return {};
    throw error;
  }
}

async function exportWithOverview(analysis: Analysis, choice: ExportChoice): Promise<Exported> {
  return exportReport(
    analysis,
    choice,
    choice.format === 'json' ? await overviewIn(analysis, null) : undefined,
  );
}

/** All that the page can ask about an analysis. No answer grows with the input. */
export const QUERIES = {
  ...GUARD_QUERIES,
  ...SUMMARY_QUERIES,
  agentNote,
  bandsOver,
  baseline,
  choicesFor,
  compareLaps,
  countMatches,
  exportReport: exportWithOverview,
  findMatch,
  findingPage,
  focusOnFinding,
  focusOnNeighbour,
  focusOnRun,
  focusOnSlot,
  groundsOf,
  markersIn,
  nearestRow,
  overviewOf,
  rawRecord,
  readSnapshot,
  reveal,
  rowWindow,
  runStates,
  severitiesWithoutBaseline,
  stepDetail,
  withoutFinding,
};
