import { dayOrNaN, dayToDate } from "@sportkit/core";
import type { Cell } from "../formats/sheet";
import type { DateOrder } from "../table/options";
import { plainSigns } from "../table/text";

/** A date that can be read only one way, or three numbers whose order the rest of the column must settle. */
export type DateSpelling = { style: string; date: string | undefined } | { parts: string[] };

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAY = /\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b/g;
const TIME = /(?:(?<=\d)t|,? (?:at |- )?)\d\d?(?::\d\d|[.h]\d\d(?![./\d-])| ?[ap]m\b).*/;
const SERIAL_OF_1970 = 25_569;
const LONGEST_DATE = 100;

export const STYLES: Record<DateOrder, string> = {
  dmy: "day-month-year",
  mdy: "month-day-year",
  ymd: "year-month-day",
};

export function dateSpelling(cell: Cell): DateSpelling | undefined {
  const text = plainSigns(String(cell)).toLowerCase();
  if (text.length > LONGEST_DATE) return undefined;
  if (/^-?\d+([.,]\d+)?$/.test(text)) return numberAsDate(Number(text.replace(",", ".")));
  const parts = text
    .replace(TIME, "")
    .replace(WEEKDAY, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b|[年月日]/g, " ")
    .match(/\d+|[^\d\s.,/'-]+/g);
  if (parts?.length === 1 && /^\d{8}$/.test(parts[0])) return numberAsDate(Number(parts[0]));
  if (parts?.length !== 3) return undefined;

  const named = parts.findIndex((part) => !/^\d/.test(part));
  if (named < 0) return parts[0].length === 4 ? { style: STYLES.ymd, date: dateInOrder(parts, "ymd") } : { parts };
  const month = MONTHS.findIndex((name) => parts[named].length >= 3 && name.startsWith(parts[named])) + 1;
  const order = named === 0 ? "mdy" : parts[0].length === 4 ? "ymd" : "dmy";
  return { style: "named month", date: named < 2 ? dateInOrder(parts.with(named, `${month}`), order) : undefined };
}

/** Whether a cell is a date in any order. */
export function isAnyDate(cell: Cell): boolean {
  const spelling = dateSpelling(cell);
  if (!spelling) return false;
  if ("date" in spelling) return spelling.date !== undefined;
  return (["dmy", "mdy", "ymd"] as const).some((order) => dateInOrder(spelling.parts, order));
}

/** The `YYYY-MM-DD` date of three numbers, if there is such a day. Two-digit years run from 1950 to 2049. */
export function dateInOrder(parts: readonly string[], order: DateOrder): string | undefined {
  const [year, month, day] = [..."ymd"].map((letter) => parts[order.indexOf(letter)]);
  const century = year.length === 2 ? (Number(year) < 50 ? "20" : "19") : "";
  const date = `${century}${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return Number.isNaN(dayOrNaN(date)) ? undefined : date;
}

// The ranges do not overlap, and leave out bare years and other small numbers.
function numberAsDate(value: number): DateSpelling | undefined {
  const eightDigits = /^(\d{4})(\d\d)(\d\d)$/.exec(String(value));
  if (eightDigits) return { style: STYLES.ymd, date: dateInOrder(eightDigits.slice(1), "ymd") };
  if (value >= 10_000 && value < 80_000) {
    return { style: "spreadsheet serial", date: dayToDate(Math.floor(value) - SERIAL_OF_1970) };
  }
  const milliseconds = value >= 1e8 && value < 4e9 ? value * 1000 : value;
  if (Math.abs(milliseconds) < 1e10 || Math.abs(milliseconds) > 4e12) return undefined;
  return { style: "timestamp", date: dayToDate(dayOrNaN(milliseconds)) };
}
