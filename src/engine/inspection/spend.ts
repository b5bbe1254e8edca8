import type { Facts } from '../settings/options.ts';
import type { Episode, Finding, Spend, SpendBasis } from '../report/report.ts';
import type { Measure } from '../transcript/schema.ts';

const CRITICAL_USD = 5;
/** The pace of a shorter run says little. */
const LEAST_SECONDS_FOR_RATE = 60;

/** The whole run, against which an episode is priced. */
export interface RunTotals extends Measure {
  steps: number;
}

function dollars(amount: number): number {
  return Math.round(amount * 10_000) / 10_000;
}

/** The episode's share of the run, by the best measure that both have. What the caller states comes first. */
function shareOf(episode: Episode, totals: RunTotals, facts: Facts): [SpendBasis, number] {
  const runSeconds = facts.session_seconds ?? totals.seconds ?? 0;
  const seconds =
    runSeconds >= LEAST_SECONDS_FOR_RATE ? (facts.bad_for_seconds ?? episode.seconds) : undefined;
  if (seconds && facts.bad_for_seconds) return ['burn_rate', seconds / runSeconds];
  if (episode.cost_usd && totals.cost_usd && facts.cost_usd === undefined) {
    return ['recorded', episode.cost_usd / totals.cost_usd];
  }
  if (episode.tokens && totals.tokens) return ['token_share', episode.tokens / totals.tokens];
  if (seconds) return ['burn_rate', seconds / runSeconds];
  return ['step_share', (episode.last_step - episode.first_step + 1) / totals.steps];
}

function spendOf(episode: Episode, totals: RunTotals, facts: Facts): Spend | undefined {
  const cost = facts.cost_usd ?? totals.cost_usd;
  if (!cost) return undefined;
  const [basis, share] = shareOf(episode, totals, facts);
  return { usd: dollars(cost * Math.min(share, 1)), basis, session_cost_usd: dollars(cost) };
}

/** Adds what a finding's episode cost, where that is known, and raises a costly warning to critical. */
export function withSpend(finding: Finding, totals: RunTotals, facts: Facts = {}): Finding {
  const spend = finding.episode && spendOf(finding.episode, totals, facts);
  if (!spend) return finding;
  // A share of the steps is too rough an estimate to raise an alarm on.
  const isCostly = spend.usd >= CRITICAL_USD && spend.basis !== 'step_share';
  return {
    ...finding,
    spend,
    severity: isCostly && finding.severity === 'warning' ? 'critical' : finding.severity,
  };
}
