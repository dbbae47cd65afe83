import type { Film, Picture } from '@rulewright/spec';
import { type Content, markup, type Markup } from '../markup.js';
import { cardsOf } from '../svg/cards.js';

/** The styles of {@link stepper} and {@link sceneOf}. A page sets `--accent`, `--line` and `--dim`. */
export const SCENE_CSS = `
.cards{display:flex;flex-wrap:wrap;gap:12px;align-items:flex-start}
.cards figure{margin:0;max-width:100%}
.cards .card{display:block;max-width:100%;height:auto}
.cards figcaption{font-weight:600;font-size:.875rem;line-height:30px;margin-bottom:6px}
.scripted>figure{margin-top:36px}
.stepper{position:relative;max-width:100%}
.stepper>input{position:absolute;top:0;opacity:0;pointer-events:none}
.stepper>.step{display:none}
.stepper>input:checked+.step{display:block}
.stepper>input:focus-visible+.step>.controls{outline:2px solid var(--accent);outline-offset:2px}
.controls{display:flex;width:fit-content;gap:10px;align-items:center;margin-bottom:6px;border-radius:6px;font-size:.875rem;line-height:28px;font-variant-numeric:tabular-nums;user-select:none}
.controls label,.controls s{padding:0 12px;border:1px solid var(--line);border-radius:6px;text-decoration:none}
.controls label{cursor:pointer;color:var(--accent);font-weight:600}
.controls label:hover{border-color:var(--accent)}
.controls s{color:var(--dim);opacity:.6}
`;

/**
 * Shows one of several steps at a time. It is a group of radio buttons, so it needs no script and
 * the arrow keys work.
 * @param name - unique in the page
 */
export function stepper(name: string, steps: readonly Content[], first = 0): Content {
  if (steps.length < 2) return steps;
  const button = (to: number, text: string): Markup =>
    to >= 0 && to < steps.length
      ? markup`<label for="${name}-${to}">${text}</label>`
      : markup`<s aria-hidden="true">${text}</s>`;
  return markup`<div class="stepper" role="group" aria-label="Steps">${steps.map(
    (step, n) =>
      markup`<input type="radio" name="${name}" id="${name}-${n}" aria-label="${n + 1} of ${steps.length}"${n === first && markup` checked`}><div class="step"><div class="controls">${button(n - 1, '‹ Back')}<span>${n + 1} of ${steps.length}</span>${button(n + 1, 'Next ›')}</div>${step}</div>`,
  )}</div>`;
}

/** A scene, and what one or two answers make of it, side by side. It opens at the last step that all have. */
export function sceneOf(
  name: string,
  picture: Picture,
  answers: readonly [caption: string, film: Film | undefined][],
): Markup {
  const shown = answers.flatMap(([caption, film]) => (film ? [{ caption, film }] : []));
  const lines = picture.panels.flatMap((panel) => (panel.kind === 'notes' ? panel.lines : []));
  // Words alone, such as an exchange with a server, read better as text than on a card.
  if (shown.length === 0 && picture.panels.every(({ kind }) => kind === 'notes'))
    return markup`<pre class="notes">${lines.join('\n')}</pre>`;
  const { before, after } = cardsOf(
    picture,
    shown.map(({ film }) => film),
  );
  const figure = (caption: string, svg: Content): Markup =>
    markup`<figure><figcaption>${caption}</figcaption>${svg}</figure>`;
  const count = Math.max(0, ...after.map(({ length }) => length));
  const steps = Array.from(
    { length: count },
    (_, n) =>
      markup`<div class="cards">${shown.map(({ caption }, side) =>
        figure(caption, after[side]?.[n]?.svg ?? markup`<p>It ends before this step.</p>`),
      )}</div>`,
  );
  const scenes = before.map(({ svg }) => figure('The scene', svg));
  return markup`<div class="cards scene${count > 1 && ' scripted'}">${scenes}${stepper(name, steps, Math.max(1, Math.min(...after.map(({ length }) => length))) - 1)}</div>`;
}
