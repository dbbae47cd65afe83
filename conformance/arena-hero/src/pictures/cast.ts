import { groupBy, titleOfType } from '@rulewright/spec';
import type { AnsweredEntity, Input } from '@rulewright/spec-arena-hero';
import { byId, CANONICAL_UUID } from '@rulewright/spec-arena-hero/toolkit';

/** A player who is called after the colour of a side has that side. */
const COLOURS = ['red', 'blue', 'green'];

/** `Core`, or a Unit's type. An answer may have an object of no type. */
export function titleOf({ kind, unit_type = '' }: AnsweredEntity): string {
  const type = kind === 'CORE' ? kind : unit_type;
  return /^[A-Z][A-Z_]{0,39}$/.test(type) ? titleOfType(type) : 'object';
}

/** The letter of a glyph. A type that a proposal has added has two, since it may begin as another does. */
export const initialOf = (title: string): string =>
  title.slice(0, ['Core', 'Worker', 'Vanguard', 'Ranger', 'object'].includes(title) ? 1 : 2);

/** What everyone in a case is called, in every picture of it. */
export class Cast {
  /** For players and objects, by id. */
  readonly names: Record<string, string>;
  private readonly glyphs = new Map<string, string>();
  private readonly sides: Map<string, number>;

  /** @param later - the objects of an answer */
  constructor({ world }: Input, later: readonly AnsweredEntity[] = []) {
    const players = world.players.toSorted(byId);
    const colours = [...new Set([...COLOURS, ...players.map(({ username }) => username)])];
    this.sides = new Map(players.map(({ id, username }) => [id, colours.indexOf(username)]));
    this.names = Object.fromEntries(players.map(({ id, username }) => [id, username]));
    for (const [title, peers] of groupBy(world.objects.toSorted(byId), titleOf)) {
      const owned = groupBy(peers, ({ owner_id }) => owner_id);
      for (const [n, one] of peers.entries()) {
        const glyph = initialOf(title) + (peers.length > 1 ? n + 1 : '');
        const namesakes = owned.get(one.owner_id)?.length !== 1;
        this.glyphs.set(one.id, glyph);
        this.names[one.id] = this.describe(one) + (namesakes ? ` ${glyph}` : '');
      }
    }
    const fresh = later.filter(({ id }) => CANONICAL_UUID.test(id) && !(id in this.names));
    for (const [name, [one, ...alike]] of groupBy(fresh, (one) => `new ${this.describe(one)}`)) {
      if (one && alike.length === 0) this.names[one.id] = name;
    }
  }

  /** Such as `red Worker`. */
  describe(entity: AnsweredEntity): string {
    return `${this.nameOf(entity.owner_id)} ${titleOf(entity)}`;
  }

  nameOf(id: string): string {
    return (Object.hasOwn(this.names, id) ? this.names[id] : undefined) ?? id;
  }

  /** An object's label. That of a new object has a plus. */
  glyphOf(entity: AnsweredEntity): string {
    return this.glyphs.get(entity.id) ?? `${initialOf(titleOf(entity))}+`;
  }

  sideOf({ owner_id }: AnsweredEntity): number | undefined {
    return this.sides.get(owner_id);
  }
}
