// Runs in the browser for every-page.spec.ts, after axe.

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** A theme changes nothing but colours, so only these rules can come out differently in the dark. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
/** Of these attributes only the presence matters: their values name one page's content. */
const CONTENT_ATTRIBUTE =
  /^(id|href|cite|datetime|title|style|value|for|popovertarget|d|x|y|aria-(label|labelledby|describedby)|data-(?!tone|status|look|severity|outcome).*)$/;

/** Everything about an element that a style sheet or one of axe's rules can tell apart, short of its words. */
function shapeOf(element) {
  const { width, height } = element.getBoundingClientRect();
  return [
    element.tagName,
    ...[...element.attributes].map(({ name, value }) => (CONTENT_ATTRIBUTE.test(name) ? name : name + value)),
    element.textContent.trim() ? 'text' : 'empty',
    element.matches('a, button, summary') && Math.min(width, height) < 24 && 'small',
    element.matches('pre, div') && element.scrollWidth > element.clientWidth && 'scrolls',
    element.matches('ul, ol, dl, dl > div') && [
      ...new Set([...element.children].map(({ tagName }) => tagName)),
    ],
  ].join();
}

/** Numbers each shape, taken together with the shapes of its ancestors, that this layout has shown so far. */
const seenShapes = new Map();

/** The element's tree, noting for each node whether its shape is new, and whether any shape in it is. */
function survey(element, parentShape = '') {
  const shape = `${parentShape}>${shapeOf(element)}`;
  const isNew = !seenShapes.has(shape);
  if (isNew) seenShapes.set(shape, seenShapes.size);
  const children = [...element.children].map((child) => survey(child, seenShapes.get(shape)));
  return { element, isNew, children, holdsNew: isNew || children.some(({ holdsNew }) => holdsNew) };
}

/** Axe walks hidden elements too. What has an id stays whole, since an element that shows may refer to it. */
function hollowOut(element) {
  if (element.id) return;
  for (const child of [...element.children]) {
    if (child.matches('[id], :has([id])')) hollowOut(child);
    else child.remove();
  }
}

/** Returns the outermost new elements, and hides what is neither new nor next to something new. Axe is slow on all that shows. */
function isolateNew({ element, isNew, children }) {
  const inside = children.flatMap((child, index) => {
    if (child.holdsNew) return isolateNew(child);
    const isNeighbour = children[index - 1]?.isNew || children[index + 1]?.isNew;
    if (!isNeighbour && !child.element.matches('summary, th, td, dt, dd')) {
      child.element.style.display = 'none';
      hollowOut(child.element);
    }
    return [];
  });
  return isNew ? [element] : inside;
}

async function violations(include, theme, runOnly) {
  document.documentElement.dataset.theme = theme;
  const options = { runOnly, preload: false, resultTypes: ['violations'], selectors: false };
  const { violations } = await window.axe.run(include, options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html}`));
}

/** Shows a page of the same layout in place of the current one, which costs a fraction of loading it. */
window.showPage = (html) =>
  document.body.replaceWith(new DOMParser().parseFromString(html, 'text/html').body);

/** What is wrong with the current page. Unless `thorough`, axe sees only markup that it has not seen in this layout. */
window.pageProblems = async (thorough) => {
  // Folded source code is thousands of elements. The contract's own test checks it in full.
  for (const code of document.querySelectorAll('details:not([open]) pre code'))
    code.replaceChildren(code.textContent.slice(0, 1000));
  for (const details of document.querySelectorAll('details')) details.open = true;

  const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
  const problems = ids
    .filter((id, index) => ids.indexOf(id) < index)
    .map((id) => `the id ${id} is used twice`);
  for (const box of [document.documentElement, ...document.querySelectorAll('.table-scroll')]) {
    if (box.scrollWidth > box.clientWidth) problems.push(`scrolls sideways: ${box.innerText.slice(0, 60)}`);
  }

  const unseen = thorough ? [document.body] : isolateNew(survey(document.body));
  if (unseen.length === 0) return problems;
  const include = unseen[0] === document.body ? document : unseen;
  return [
    ...problems,
    ...(await violations(include, 'light', WCAG_22_AA)),
    ...(await violations(include, 'dark', COLOUR_RULES)),
  ];
};
