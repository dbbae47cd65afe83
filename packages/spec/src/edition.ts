import type { Addable, Addition } from './additions.js';
import type { Clause } from './clause.js';
import type { Choice, Judge } from './judge.js';
import type { Fact } from './mismatch.js';
import type { Opening } from './moments.js';
import type { OpenPoint } from './open-point.js';
import type { Claims, Feature, Scoped } from './scope.js';
import type { Topic } from './topic.js';
import type { Trace } from './trace.js';

/** The types of one ruleset. Code that knows no ruleset uses this interface as it is. */
export interface Shapes {
  /** An edition's numbers and switches. */
  parameters: unknown;
  /** What an engine may declare in its handshake. */
  declared: unknown;
  /** What an engine is sent. */
  input: unknown;
  /** A right answer. */
  output: unknown;
  /** Any answer that passes the `answer` schema, right or wrong. */
  answer: unknown;
  /** What the phases work on. */
  state: unknown;
  /** The moments at which a proposal's clause can step in, by id. */
  moments?: object;
  /** What a proposal declares for a new Unit type, action or event, and what the `act` of an action gets. */
  additions?: { units: object; actions: object; events: object; act: object };
}

/** The {@link Claims} of one ruleset. */
export type ClaimsOf<S extends Shapes> = Claims<S['parameters'], S['declared']>;

/** The {@link Trace} of one ruleset. */
export type TraceOf<S extends Shapes> = Trace<S['parameters'], S['declared']>;

/** One part of resolving a move, or of each step of a script. */
export interface Phase<S extends Shapes = Shapes> {
  /** The name by which a proposal replaces it, or adds one after it. */
  id: string;
  /** Whether an edition with these parameters has it. */
  when?(parameters: S['parameters']): boolean;
  /** Changes the state, by the rules that it reaches through the trace. */
  run(state: S['state'], trace: TraceOf<S>): void;
}

/** A fixed input, with its outcome worked out from the rules. */
export interface Example<S extends Shapes = Shapes> extends Scoped<S['parameters']> {
  /** One sentence that says what happens. */
  title: string;
  /** The ids of the clauses that it is written to show. */
  shows: readonly string[];
  /** What an engine is sent. */
  input: S['input'];
  /** The values that the example is about, as they are afterwards. */
  outcome: readonly Fact[];
}

/** Which inputs, claims and parts of an answer a game's rules speak of. */
export interface Domain<S extends Shapes = Shapes> {
  /** Why the rules say nothing about this input, if they do not. */
  objection(input: S['input'], claims: ClaimsOf<S>): string | undefined;
  /** The features without which an input cannot be resolved. */
  uses(input: S['input'], parameters: S['parameters']): string[];
  /** Why an engine cannot declare this, if it cannot. It has passed its schema. */
  refuse?(declared: S['declared'], features?: readonly string[]): string | undefined;
  /** What an engine leaves out by declaring this, beside the rulings that it excepts. A certificate names it. */
  leftOut?(declared: S['declared'], parameters: S['parameters']): string[];
  /** Why these values, each within its own range, cannot go together, if they cannot. */
  contradiction?(parameters: S['parameters']): string | undefined;
  /**
   * The JSON Schemas of the messages, by name, with only what these parameters leave in them.
   * @defaultValue `input`, `output` and `declared` of the edition's schemas
   */
  messages?(schemas: Schemas, parameters: S['parameters']): Record<string, object>;
  /** Drops from an answer, not yet validated, what belongs to features that are not under test. */
  relevant(answer: unknown, claims: ClaimsOf<S>): unknown;
  /** Makes a recorded input, not yet validated, regular: it may be an earlier answer, fed back in. */
  regular?(input: unknown): unknown;
  /** The features of which a recorded answer, not yet validated, shows no sign. */
  silent?(input: S['input'], answer: unknown): string[];
}

/** What surrounds the phases: the way in, and how what they leave is written and compared. */
export interface Model<S extends Shapes = Shapes> {
  /** Makes the state before the first phase. */
  begin(input: S['input'], trace: TraceOf<S>): S['state'];
  /** Makes the right answer, with only the parts that belong to the features under test. */
  finish(state: S['state'], judge: Judge<S>): S['output'];
  /** Takes an output apart, under the subjects and fields that the phases cite. An answer must have the same. */
  facts?(output: S['output']): Fact[];
  /** Whether `facts` follow from the schema of the output. `ruleset` sets it. */
  comparedByShape?: boolean;
  /** With `facts`: the clause that is charged with a wrong value that no phase has cited. */
  otherwise?: Clause<S['parameters']>;
  /** In place of `facts`: holds an answer against the state, with {@link Judge.differ}. */
  compare?(state: S['state'], answer: S['answer'], judge: Judge<S>): void;
  /** For a game with turns or ticks: plays each with {@link Judge.step}. Without it, the phases run once. */
  script?(state: S['state'], judge: Judge<S>): void;
  /** How the choices that are left to an engine are read from its answer. */
  choices?: readonly Choice<S>[];
}

/** JSON Schemas, draft 7. */
export interface Schemas {
  /** What an engine is sent. */
  input: object;
  /** A right answer. */
  output: object;
  /** The least that an answer needs for the clauses to judge it. */
  answer: object;
  /** The `parameters` of a handshake. */
  declared: object;
  /** What a proposal may set. Without it, any value of the same type as the edition's. */
  parameters?: object;
}

/** One version of a game's rules. */
export interface Edition<S extends Shapes = Shapes> extends Domain<S>, Model<S> {
  /** `<ruleset>@<edition>`. */
  id: string;
  /** One line about it. */
  summary: string;
  /** Its numbers and switches. */
  parameters: S['parameters'];
  /** The parameters that keep their values whatever an engine declares. */
  fixed?: readonly string[];
  /**
   * Whether an engine may draw on a random source of its own, so that one input gets several answers.
   * `law.determinism` then does not apply. A ruleset that has a chance must say yes or no.
   */
  ownRandomSource?: boolean;
  /** For a proposal: the edition that it changes. */
  base?: Edition<S>;
  /** The parts that an engine can claim. */
  features: readonly Feature<S['parameters']>[];
  /** Also those that the parameters switch off; `inForce` gives the rest. */
  clauses: readonly Clause<S['parameters']>[];
  /** What the source leaves open. */
  openPoints: readonly OpenPoint<S['parameters']>[];
  /** The parts of its rulebook. A family of clauses that none names gets a part of its own. */
  topics?: readonly Topic<S['parameters']>[];
  /** In the order in which they run. */
  phases: readonly Phase<S>[];
  /** The moments at which a proposal's clause can step in, by id. */
  moments?: Readonly<Record<string, Opening>>;
  /** What a proposal can add beside parameters, clauses and phases. */
  additions?: Readonly<Partial<Record<Addable, Addition>>>;
  /** Fixed inputs, which every run begins with. */
  examples: readonly Example<S>[];
  /** Those of its messages. */
  schemas: Schemas;
}
