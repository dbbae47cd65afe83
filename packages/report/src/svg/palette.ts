/** Red, blue and green first, as in a terminal. White text can be read on each. */
const SIDES = ['#d1343b', '#2b6fdb', '#1f8748', '#a86400', '#9a45c9', '#0b7f8c'];

/** For each role: its light colour, which is set as an attribute, and its dark one. */
const ROLES = {
  paper: ['#ffffff', '#1d2026'],
  ground: ['#f3f5f8', '#272b33'],
  fog: ['#aeb6c2', '#0d0f12'],
  line: ['#d5dae1', '#3d434e'],
  solid: ['#5f6875', '#7c8594'],
  dim: ['#5f6875', '#a2abb8'],
  ink: ['#1c2128', '#e8ebf0'],
  flag: ['#fff1c2', '#4a3d12'],
} as const;

export type Role = keyof typeof ROLES;

export const GOLD = '#e5a50a';
export const SHIELD = '#3fb6f0';

export const colourOf = (side: number | undefined): string =>
  (side !== undefined && SIDES[side % SIDES.length]) || ROLES.solid[0];

/** The attributes that paint a shape in the colours of roles, which a dark theme can then change. */
export function paint({ fill, stroke }: { fill?: Role; stroke?: Role }): { source: string } {
  const names = [fill && `f-${fill}`, stroke && `s-${stroke}`].filter(Boolean).join(' ');
  const outline = stroke ? ` stroke="${ROLES[stroke][0]}"` : '';
  return { source: `class="${names}" fill="${fill ? ROLES[fill][0] : 'none'}"${outline}` };
}

/** The CSS that turns the pictures within an element dark. */
export function darkPictures(within: string): string {
  return Object.entries(ROLES)
    .map(
      ([role, [, dark]]) =>
        `${within} .f-${role}{fill:${dark}}${within} .s-${role}{stroke:${dark}}`,
    )
    .join('');
}
