import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';

export { expect };

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Every test fails on a console error, an uncaught exception or a policy violation that it did not expect. */
export const test = base.extend({
  /** A pattern for the errors that a test provokes: `test.use({ expectedErrors: /404/ })`. */
  expectedErrors: [undefined, { option: true }],

  context: async ({ context, expectedErrors }, use) => {
    const errors = [];
    context.on('console', (message) => {
      if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
    });
    context.on('weberror', (failure) => errors.push(String(failure.error())));
    await context.addInitScript(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
        console.error(`Content Security Policy violation: ${violatedDirective} blocked ${blockedURI}`);
      });
    });
    await use(context);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});

/** Holds the page to WCAG 2.2 AA, or the `part` that a selector names to all of axe's default rules. */
export async function expectAccessible(page, part?) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`);
  const found = await page.evaluate(
    async ([part, options]) => {
      // Preloading would fetch the style sheets, which the playground's policy forbids.
      const brief = { preload: false, resultTypes: ['violations'], selectors: false };
      const { violations } = await window.axe.run(part ?? document, { ...brief, ...options });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    [part, part ? {} : { runOnly: WCAG_22_AA }],
  );
  expect(found).toEqual([]);
}
