import { expect, test } from 'vitest';
import { DEFINITIONS } from '../../src/engine/detectors/catalogue.ts';
import { NEED_NAMES } from '../../src/engine/detectors/vocabulary.ts';
import { attribute, elementsIn, readBuiltSite, textOf } from '../../src/site/build/built-site.ts';
import { sitemapPaths } from '../support/sitemap.ts';

const pages = readBuiltSite('dist', '/').pages.filter(({ language }) => language);
const elementsOn = (address) => pages.find(({ path }) => path === address).elements;

test('every page is in the sitemap, is described, and has a twin with the same sections', () => {
  const routes = [...new Set(pages.map(({ route }) => route))];
  expect(sitemapPaths().sort()).toEqual(routes.flatMap((route) => [`/en/${route}`, `/de/${route}`]).sort());

  const outlines = new Map();
  for (const { path, language, route, elements } of pages) {
    const named = (tag, name, value) =>
      elements.find((each) => each.tagName === tag && attribute(each, name) === value);
    const linked = (name, value) => new URL(attribute(named('link', name, value), 'href')).pathname;
    // The language switch finds a section by its position.
    const outline = elements
      .filter((each) => /^h[2-4]$/.test(each.tagName) && attribute(each, 'id'))
      .map(({ tagName }) => tagName);
    const head = {
      language: attribute(elements[0], 'lang'),
      title: textOf(elements.find(({ tagName }) => tagName === 'title')),
      headlines: elements.filter(({ tagName }) => tagName === 'h1').length,
      description: attribute(named('meta', 'name', 'description'), 'content'),
      addresses: [linked('rel', 'canonical'), linked('hreflang', 'en'), linked('hreflang', 'de')],
      outline,
    };
    expect.soft(head, path).toEqual({
      language,
      title: expect.stringMatching(/\w/),
      headlines: 1,
      description: expect.stringMatching(/.{20}/),
      addresses: [`/${path}`, `/en/${route}`, `/de/${route}`],
      outline: outlines.get(route) ?? outline,
    });
    outlines.set(route, outline);
  }
});

test('every page prints the source of each citation under the citation’s number', () => {
  for (const { path, elements } of pages) {
    const withClass = (name) => elements.filter((element) => attribute(element, 'class') === name);
    const inside = (name, tag) =>
      withClass(name).flatMap((parent) => elementsIn(parent).filter(({ tagName }) => tagName === tag));
    const [numbers, texts] = ['dt', 'dd'].map((tag) => inside('printed-sources', tag).map(textOf));
    const titles = inside('cite-card', 'cite').map(textOf);
    const printed = titles.map(
      (_, index) => texts[numbers.findIndex((list) => list.split(', ').includes(`${index + 1}`))],
    );
    expect.soft(printed, path).toEqual(titles.map((title) => expect.stringContaining(title)));
  }
});

test('the index of detectors lists every kind under its family, with what it needs', () => {
  const sections = elementsOn('de/detectors/')
    .filter(({ tagName }) => tagName === 'section')
    .map((section) => elementsIn(section));
  for (const { kind, family, needs } of DEFINITIONS) {
    const section = sections.find((inside) =>
      inside.some((each) => attribute(each, 'id') === family.replace('_', '-')),
    );
    const row = section.find((each) => each.tagName === 'li' && elementsIn(each).map(textOf).includes(kind));
    expect(textOf(row).replace(/\s+/g, ' ')).toContain(
      `Braucht: ${needs.map((need) => NEED_NAMES[need].de).join(', ')}`,
    );
  }
});

test('a cited source links back to the error page', () => {
  const main = elementsOn('en/sources/claude-code-bundle/').find(({ tagName }) => tagName === 'main');
  expect(elementsIn(main).map((each) => attribute(each, 'href'))).toContainEqual(
    expect.stringContaining('/errors/stale-file-view/'),
  );
});
