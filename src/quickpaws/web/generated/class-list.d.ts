// Written by scripts/client-types. Do not edit.

export interface Reading {
  charset: "cp1250" | "cp1251" | "cp1252" | "cp1254" | "cp850" | "mac_roman" | "utf-8";
  sample: Array<string>;
}

export interface ListColumn {
  index: number;
  heading: string;
  part: "first" | "last" | "whole" | null;
  cells: Array<string> | null;
  initials: Array<string>;
}

export interface ListName {
  row: number;
  block: number;
  name: string;
  reason: "adult" | "changed" | "hidden" | "in-class" | "not-a-name" | "removed" | "repeated" | "similar" | null;
  like: string;
  shortened: boolean;
}

export interface Preview {
  names: Array<string>;
  ask: boolean;
  typed: boolean;
  sheets: Array<string>;
  sheet: number;
  readings: Array<Reading>;
  charset: "cp1250" | "cp1251" | "cp1252" | "cp1254" | "cp850" | "mac_roman" | "utf-8" | null;
  rows: Array<number>;
  columns: Array<ListColumn>;
  entries: Array<ListName>;
  room: number;
  next_id: number;
}

export interface Choices {
  sheet?: number | null;
  charset?: "cp1250" | "cp1251" | "cp1252" | "cp1254" | "cp850" | "mac_roman" | "utf-8" | null;
  parts?: Record<string, "first" | "last" | "whole"> | null;
  shown?: Array<number>;
  first_only?: boolean;
}
