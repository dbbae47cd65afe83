/** A whole number. @asType integer */
export type Integer = number;

/** A cell of an endless grid without walls. */
export interface Cell {
  /** The column. */
  x: Integer;
  /** The row. */
  y: Integer;
}

/** Ability scores, from 1 to 20. */
export interface Stats {
  /** Strength. */
  str: Integer;
  /** Dexterity. */
  dex: Integer;
  /** Constitution. */
  con: Integer;
  /** Intelligence. */
  int: Integer;
  /** Wisdom. */
  wis: Integer;
  /** Charisma. */
  cha: Integer;
}

/**
 * So many dice of so many sides, such as `2d6`. They are never d20s.
 * @pattern ^[1-9]d(4|6|8|10|12)$
 */
export type DiceText = string;

/** 1.5, 6 and 12 cells. */
export type Range = 'Close' | 'Near' | 'Far';

/** A melee or ranged weapon. */
export interface Weapon {
  /** What players see it called. */
  name: string;
  /** The dice that a hit rolls. */
  damage: DiceText;
}

/** What a hero has equipped. An absent bonus is 0. */
export interface Equipment {
  /** Rolled by MELEE_ATTACK. */
  meleeWeapon?: Weapon;
  /** Rolled by RANGED_ATTACK. */
  rangedWeapon?: Weapon;
  /** A name. What the armor is worth is already in `acBase`. */
  armor?: string;
  /** A name. What the shield is worth is already in `acBonus`. */
  shield?: string;
  /** Added to melee and ranged attack rolls. */
  attackBonus?: Integer;
  /** Added to melee and ranged damage. */
  damageBonus?: Integer;
  /** Replaces the character's own `ac`. */
  acBase?: Integer;
  /** Added to `acBase`, or else to the character's own `ac`. */
  acBonus?: Integer;
}

/** What heroes, mobs and allies have in common. */
export interface Creature {
  /** Also the id of its entity. */
  id: string;
  /** What players see it called. */
  name: string;
  /** Its ability scores. */
  stats: Stats;
  /** Its armor class, without gear. */
  ac: Integer;
  /** From 1 to `maxHp`. */
  hp: Integer;
  /** The most HP that it can have. */
  maxHp: Integer;
  /** Where it starts. */
  position: Cell;
  /** 6 if absent. */
  movementPerTurn?: Integer;
}

/** A hero. */
export interface Character extends Creature {
  /** The player who controls it, and no other hero. */
  playerId: string;
  /** Its gear. */
  equipment?: Equipment;
}

/** An enemy or an ally. */
export interface Mob extends Creature {
  /** The dice of its melee attack. If absent, they are `1d4` under `formulas`. */
  damage?: DiceText;
  /** Carried along, with no effect on combat. */
  xpReward?: Integer;
}

/** Marks on an item or an ability. */
export interface Metadata {
  /** Using it spends the bonus action, and leaves the Action. */
  bonusAction?: boolean;
}

/** A row of `character_inventory`. */
export interface Item {
  /** The `itemId` of an action. No two rows share one. */
  id: string;
  /** The character that has it. */
  characterId: string;
  /** What players see it called. */
  name: string;
  /** How many uses are left. */
  quantity: Integer;
  /** `HAZARD` is thrown at a cell, and has no effect in this edition. */
  effect: 'HEAL' | 'REVIVE' | 'DAMAGE' | 'HAZARD';
  /** The HP that it gives or takes. Absent for a hazard. */
  dice?: DiceText;
  /** How it is paid for. */
  metadata?: Metadata;
}

/** A row of `abilities`. */
export interface Ability {
  /** The `abilityId` of an action. */
  id: string;
  /** What players see it called. */
  name: string;
  /** The stat that it rolls to hit with, under `effectsRollToHit`. */
  primaryStat: keyof Stats;
  /** How far it reaches. */
  range: Range;
  /** With it, the ability needs an enemy as its target. Without it, it takes no target. */
  damage?: DiceText;
  /** The stat with which the target resists. How is up to the engine. */
  save?: keyof Stats;
  /** In rounds. What lasts is up to the engine. */
  duration?: Integer;
  /** Absent if it can be used without limit. */
  charges?: Integer;
  /** Whether it takes the hero's focus. What that does is up to the engine. */
  focus?: boolean;
  /** Text that is carried along. */
  usage?: string;
  /** Text that is carried along. */
  mechanics?: string;
  /** How it is paid for. */
  metadata?: Metadata;
}

/** A row of `character_abilities`: a hero knows an ability. */
export interface CharacterAbility {
  /** The character that has it. */
  characterId: string;
  /** The ability that it knows. */
  abilityId: string;
  /** Present if the ability has `charges`. */
  chargesRemaining?: Integer;
}

/** The game's database before the encounter. An absent table is empty. */
export interface Store {
  /** The heroes that parties are made of. */
  characters?: Character[];
  /** Each party, with its characters. */
  parties?: { id: string; characterIds: string[] }[];
  /** Each quest, with the party that plays it. */
  quests?: { id: string; partyId: string }[];
  /** Every character's consumables. */
  inventory?: Item[];
  /** The abilities that exist. */
  abilities?: Ability[];
  /** Which character knows which ability. */
  characterAbilities?: CharacterAbility[];
}

/** What a quest's record says of its encounter. */
export interface QuestFlow {
  /** The encounter that was started for it. */
  combatId?: string;
  /** The branch that it took when the encounter ended. */
  branch?: 'success' | 'fail' | 'recovery';
}

/** What the database holds now, read back from it and not from the combat state. */
export interface Stored {
  /** Feature `items`: the quantity of every inventory row, by its id. A row at 0 may be left out. */
  quantities?: Record<string, Integer>;
  /** Feature `abilities`: the charges of every row that has any, by character id and ability id. */
  charges?: Record<string, Record<string, Integer>>;
  /** Feature `quests`: by quest id. A quest without an encounter may be left out. */
  quests?: Record<string, QuestFlow>;
  /** Feature `roster`: the ids of the stored characters that are neither deleted nor dead. */
  livingCharacters?: string[];
}
