import type { Finding } from './report.ts';

/** Whether a finding counts by itself. A part only adds to the finding that covers the same calls. */
export function standsAlone({ part_of }: Finding): boolean {
  return part_of === undefined;
}

/** Whether a person should look: above info, and no part of another finding. */
export function needsAttention(finding: Finding): boolean {
  return finding.severity !== 'info' && standsAlone(finding);
}
