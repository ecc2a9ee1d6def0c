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

export interface PlayerView {
  id: number;
  seat: number | null;
  name: string;
  face: "bear" | "cat" | "dog" | "dragon" | "fox" | "frog" | "koala" | "lion" | "monkey" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | "unicorn" | "zebra";
  colour: "blue" | "brown" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "teal" | "yellow";
  level: "easy" | "expert" | "normal" | "random" | null;
  bot: boolean;
  head_start: number;
  link: "away" | "good" | "slow" | "too-slow";
  stand_in: boolean;
  host: boolean;
  gone: "left" | "removed" | null;
  size: "big" | "grown-up" | "little" | null;
  learned: Record<string, Learned> | null;
}

export interface TableView {
  type: "table";
  code: string;
  game: string;
  status: "lobby" | "over" | "playing";
  number: number;
  options: Record<string, any>;
  settings: Settings;
  players: Array<PlayerView>;
  first: number | null;
  locked: boolean;
  paused: boolean;
  resumes_at: number | null;
  in_class: boolean;
  speed: number;
  seats: [number, number];
  targets: [number, number];
  usual_target: number;
  deck: string;
  numbers: "blocks" | "numerals" | "sums" | "tables" | "words";
  idle: boolean;
  contest_ends_at: number | null;
}

export interface Picture {
  card: number;
  svg: string;
  things: Array<string>;
  spot?: [number, number, number] | null;
}

export interface Pictures {
  type: "pictures";
  number: number;
  pictures: Array<Picture>;
}

export interface Cue {
  id: number;
  show_at: number;
  ends_at: number;
}

export interface Pick {
  at?: string | number | null;
  names?: number | null;
}

export interface Picking {
  seat: number;
  picks: Array<Pick>;
  ends_at: number;
  misty: boolean;
}

export interface Play {
  type: "play";
  number: number;
  step: number;
  view: any;
  events: Array<any>;
  mistakes: Array<any>;
  roller: number | null;
  moves: Array<any>;
  ready_at: number | null;
  limit_at: number | null;
  claimers: Array<number>;
  race: Cue | null;
  picking: Picking | null;
  unnoticed: Array<number>;
}

export interface Heard {
  type: "heard";
  race: number | null;
  seat: number;
  outcome: "beaten" | "early" | "held" | "late" | "repeat" | "unclear";
}

export interface Paw {
  seat: number;
  ms: number;
  pad: number;
  head_start: number;
  counted: number;
  at: string | number | null;
  result: "beaten" | "right" | "wrong";
  overtook: boolean;
}

export interface Finish {
  type: "finish";
  race: number;
  paws: Array<Paw>;
}

export type TableMessage = Ping | Refused | You | TableView | Pictures | Play | Heard | Finish;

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

export interface Sit {
  type: "sit";
  token: string;
  name?: string;
  face?: "bear" | "cat" | "dog" | "dragon" | "fox" | "frog" | "koala" | "lion" | "monkey" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | "unicorn" | "zebra" | null;
  colour?: "blue" | "brown" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "teal" | "yellow" | null;
  program?: boolean;
  size?: "big" | "grown-up" | "little" | null;
  learned?: any;
  n?: number;
}

export interface Dress {
  type: "dress";
  player: number;
  name?: string | null;
  face?: "bear" | "cat" | "dog" | "dragon" | "fox" | "frog" | "koala" | "lion" | "monkey" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | "unicorn" | "zebra" | null;
  colour?: "blue" | "brown" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "teal" | "yellow" | null;
  size?: "big" | "grown-up" | "little" | null;
  n?: number;
}

export interface Leave {
  type: "leave";
  player: number;
  n?: number;
}

export interface Invite {
  type: "invite";
  player: number;
  token: string;
  n?: number;
}

export interface Again {
  type: "again";
  number: number;
  n?: number;
}

export interface Pause {
  type: "pause";
  n?: number;
}

export interface Resume {
  type: "resume";
  n?: number;
}

export interface AddBot {
  type: "add-bot";
  level: "easy" | "expert" | "normal" | "random";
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

export interface GiveHeadStart {
  type: "head-start";
  player: number;
  ms: number;
  n?: number;
}

export interface Arrange {
  type: "arrange";
  game?: string | null;
  options?: Record<string, any> | null;
  first?: number | null;
  locked?: boolean | null;
  pace?: "gentle" | "normal" | "quick" | "untimed" | null;
  camouflage?: "easy" | "hard" | "medium" | null;
  deck?: string | null;
  numbers?: "blocks" | "numerals" | "sums" | "tables" | "words" | null;
  numbers_language?: "de" | "en" | "es" | "fr" | null;
  even_out?: boolean | null;
  absent?: "bot" | "skip" | "wait" | null;
  n?: number;
}

export interface Start {
  type: "start";
  n?: number;
}

export interface Contest {
  type: "contest";
  n?: number;
}

export interface ToLobby {
  type: "to-lobby";
  n?: number;
}

export interface Throw {
  type: "throw";
  step: number;
  seat: number;
  n?: number;
}

export interface MakeMove {
  type: "move";
  step: number;
  seat: number;
  index: number;
  n?: number;
}

export interface Press {
  type: "press";
  step: number;
  seat: number;
  race?: number | null;
  ms?: number;
  pick?: Pick;
  n?: number;
}

export interface MakePick {
  type: "pick";
  seat: number;
  pick: Pick;
  n?: number;
}

export interface Stray {
  type: "stray";
  seat: number;
  race: number;
  pick: Pick;
  n?: number;
}

export interface Pass {
  type: "pass";
  step: number;
  seat: number;
  race: number;
  matches?: boolean | null;
  n?: number;
}

export type TableRequest = Hello | Pong | Sit | Dress | Leave | Invite | Again | Pause | Resume | AddBot | Remove | Readmit | GiveHeadStart | Arrange | Start | Contest | ToLobby | Throw | MakeMove | Press | MakePick | Stray | Pass;
