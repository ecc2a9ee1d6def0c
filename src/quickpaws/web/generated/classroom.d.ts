// Written by scripts/client-types. Do not edit.

export interface Ping {
  type: "ping";
  id: number;
  sent_at: number;
  offset: number | null;
}

export interface Refused {
  type: "refused";
  cause: "bad-message" | "bad-options" | "busy" | "crowded" | "dead-link" | "full" | "illegal" | "locked" | "missing-die" | "no-such-deck" | "no-such-table" | "not-host" | "not-in-class" | "not-now" | "not-stored" | "not-yours" | "old-protocol" | "removed" | "stale" | "taken" | "too-fast" | "too-few" | "too-many";
  reason: string;
  n: number;
}

export interface You {
  type: "you";
  players: Array<number>;
  host: boolean;
  left?: Array<number>;
}

export interface Outline {
  dice?: number;
  repeats?: Array<[string, string]>;
  effort?: number;
}

export interface Settings {
  pace: "gentle" | "normal" | "quick" | "untimed";
  even_out: boolean;
  absent: "bot" | "skip" | "wait";
  camouflage: "easy" | "hard" | "medium";
  numbers: "blocks" | "numerals" | "sums" | "tables" | "words";
  numbers_language: "de" | "en" | "es" | "fr";
  deck: string;
  outline?: Outline;
}

export interface Group {
  options: Record<string, any>;
  camouflage: "easy" | "hard" | "medium";
  numbers: "blocks" | "numerals" | "sums" | "tables" | "words";
  numbers_language: "de" | "en" | "es" | "fr";
  deck: string;
  outline?: Outline;
}

export interface Lesson {
  began: number;
  active: number;
  over: boolean;
  earlier: boolean;
}

export interface PupilView {
  id: number;
  name: string;
  face: "bear" | "cat" | "dog" | "dragon" | "fox" | "frog" | "koala" | "lion" | "monkey" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | "unicorn" | "zebra";
  colour: "blue" | "brown" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "teal" | "yellow";
  device: number | null;
  group: number;
  away: boolean;
  invited: boolean;
  dealt: boolean;
  called: boolean;
  absent: boolean;
  gone: "left" | "removed" | null;
  table: string | null;
  stars: number;
  answered: boolean;
  answer: string | number | null;
}

export interface Appearance {
  camouflage: "easy" | "hard" | "medium";
  numbers: "blocks" | "numerals" | "sums" | "tables" | "words";
  numbers_language: "de" | "en" | "es" | "fr";
  deck: string;
  outline?: Outline;
}

export interface QuestionView {
  number: number;
  game: string;
  group: number;
  appearance: Appearance;
  view: any;
  show_at: number;
  answered: number;
  right: Array<string | number> | null;
  votes: Array<[string | number, number]>;
}

export interface Picture {
  id: number;
  name: string;
  face: "bear" | "cat" | "dog" | "dragon" | "fox" | "frog" | "koala" | "lion" | "monkey" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | "unicorn" | "zebra";
  colour: "blue" | "brown" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "teal" | "yellow";
  in_use: boolean;
}

export interface TabletView {
  number: number;
  pupils: Array<number>;
  awake: boolean;
}

export interface TurnsView {
  number: number;
  places: number;
  devices: number;
  tablets: Array<TabletView>;
  waiting: Array<number>;
  played: boolean;
  again: boolean;
}

export interface ClassView {
  type: "class";
  code: string;
  title: string;
  game: string;
  options: Record<string, any>;
  targets: [number, number];
  settings: Settings;
  groups: Array<Group>;
  lesson: Lesson | null;
  lessons: number;
  phase: "gathering" | "last-round" | "playing";
  locked: boolean;
  joining: boolean;
  listed: boolean;
  frozen: boolean;
  speed: number;
  pupils: Array<PupilView>;
  question: QuestionView | null;
  tables: Array<string>;
  pictures: Array<Picture> | null;
  turns: TurnsView | null;
  tablet: number | null;
  tokens_in_use: Array<number>;
}

export interface Estimate {
  ms: number;
  correction?: number;
  answers?: number;
  boost?: number;
  quicker_than?: Array<"big" | "grown-up" | "little">;
}

export interface Learned {
  need: number;
  levels?: Record<string, Estimate>;
}

export interface Standing {
  code: string;
  number: number;
  game: string;
  status: "lobby" | "over" | "playing";
  players: Array<number>;
  scores: Array<number>;
  winners: Array<number>;
  view: any;
  idle: boolean;
  waiting_for: Array<number>;
  learned: Array<Record<string, Learned>>;
}

export interface TablesView {
  type: "tables";
  tables: Array<Standing>;
}

export type ClassMessage = Ping | Refused | You | ClassView | TablesView;

export interface Hello {
  type: "hello";
  protocol: number;
  tokens?: Array<string>;
  host?: string | null;
  invited?: boolean;
  n?: number;
}

export interface Pong {
  type: "pong";
  id: number;
  at: number;
  n?: number;
}

export interface Join {
  type: "join";
  token: string;
  player?: number | null;
  n?: number;
}

export interface Browse {
  type: "browse";
  n?: number;
}

export interface Leave {
  type: "leave";
  player: number;
  n?: number;
}

export interface Arrive {
  type: "arrive";
  player: number;
  n?: number;
}

export interface Answer {
  type: "answer";
  player: number;
  question: number;
  at: string | number;
  ms: number;
  n?: number;
}

export interface Rename {
  type: "rename";
  player: number;
  name: string;
  n?: number;
}

export interface Remove {
  type: "remove";
  player: number;
  n?: number;
}

export interface Readmit {
  type: "readmit";
  player: number;
  n?: number;
}

export interface Release {
  type: "release";
  player: number;
  n?: number;
}

export interface Assign {
  type: "assign";
  player: number;
  group: number;
  n?: number;
}

export interface Merge {
  type: "merge";
  player: number;
  into: number;
  n?: number;
}

export interface Erase {
  type: "erase";
  player: number;
  n?: number;
}

export interface Begin {
  type: "begin";
  n?: number;
}

export interface End {
  type: "end";
  n?: number;
}

export interface Plan {
  type: "plan";
  title?: string | null;
  groups?: number | null;
  group?: number;
  game?: string | null;
  options?: Record<string, any> | null;
  pace?: "gentle" | "normal" | "quick" | "untimed" | null;
  camouflage?: "easy" | "hard" | "medium" | null;
  deck?: string | null;
  numbers?: "blocks" | "numerals" | "sums" | "tables" | "words" | null;
  numbers_language?: "de" | "en" | "es" | "fr" | null;
  even_out?: boolean | null;
  locked?: boolean | null;
  frozen?: boolean | null;
  n?: number;
}

export interface DealTables {
  type: "deal";
  by?: "chance" | "level";
  n?: number;
}

export interface LastRound {
  type: "last-round";
  on?: boolean;
  n?: number;
}

export interface Gather {
  type: "gather";
  n?: number;
}

export interface NextGroup {
  type: "next-group";
  after: number;
  n?: number;
}

export interface SetPlaces {
  type: "places";
  places: number;
  n?: number;
}

export interface Absent {
  type: "absent";
  player: number;
  on?: boolean;
  n?: number;
}

export interface PutAway {
  type: "put-away";
  tablet: number;
  n?: number;
}

export interface Ask {
  type: "ask";
  group?: number;
  n?: number;
}

export interface Reveal {
  type: "reveal";
  n?: number;
}

export interface Dismiss {
  type: "dismiss";
  n?: number;
}

export type ClassRequest = Hello | Pong | Join | Browse | Leave | Arrive | Answer | Rename | Remove | Readmit | Release | Assign | Merge | Erase | Begin | End | Plan | DealTables | LastRound | Gather | NextGroup | SetPlaces | Absent | PutAway | Ask | Reveal | Dismiss;

export interface PupilRow {
  id: number;
  name: string;
  face: "bear" | "cat" | "dog" | "dragon" | "fox" | "frog" | "koala" | "lion" | "monkey" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | "unicorn" | "zebra";
  colour: "blue" | "brown" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "teal" | "yellow";
  game: string;
  answers: number;
  right: number;
  median_ms: number | null;
}

export interface TopicRow {
  game: string;
  material: string;
  topic: string;
  item: string;
  taken_for: string | null;
  answers: number;
  wrong: number;
  pupil: number | null;
}

export interface LessonRow {
  number: number;
  lesson: Lesson;
  results: Record<string, Array<[number, number, number]>>;
}

export interface Report {
  pupils: Array<PupilRow>;
  topics: Array<TopicRow>;
  skills: Array<TopicRow>;
  lessons: Array<LessonRow>;
}

export interface Ability {
  game: string;
  material: string;
  skill: string;
}

export interface PupilPage {
  id: number;
  name: string;
  face: "bear" | "cat" | "dog" | "dragon" | "fox" | "frog" | "koala" | "lion" | "monkey" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | "unicorn" | "zebra";
  colour: "blue" | "brown" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "teal" | "yellow";
  answers: number;
  can: Array<Ability>;
  next_step: Ability;
  learning: boolean;
}

export interface TakeHome {
  lessons: Array<Lesson>;
  pages: Array<PupilPage>;
}
