import { type Place, quote, SportkitError } from "./error";

/**
 * A day: `"2024-08-17"`, an ISO timestamp (its day as written), a `Date`, or milliseconds since 1970.
 * The last two are read in UTC, so a day never moves with the machine's time zone.
 */
export type DateInput = string | Date | number;

const MS_PER_DAY = 86_400_000;
const ISO_DAY = /^\d{4}-\d\d-\d\d(?:$|[T ])/;
const FIRST_DAY = -719_162; // 0001-01-01
const LAST_DAY = 2_932_896; // 9999-12-31

/** Days since 1970-01-01, or `NaN` if `date` is not a date. */
export function dayOrNaN(date: unknown): number {
  if (typeof date === "string") return ISO_DAY.test(date) ? isoDay(date) : Number.NaN;
  // Seconds since 1970, 20240817 and spreadsheet serials would all fall in early 1970.
  if (typeof date === "number" && Math.abs(date) < 1e10 && date % MS_PER_DAY !== 0) return Number.NaN;
  if (typeof date !== "number" && !(date instanceof Date)) return Number.NaN;
  const day = Math.floor(Number(date) / MS_PER_DAY);
  return day >= FIRST_DAY && day <= LAST_DAY ? day : Number.NaN;
}

/** Days since 1970-01-01. Throws if `date` is not a date. */
export function toDay(date: DateInput, place?: Place): number {
  const day = dayOrNaN(date);
  if (!Number.isNaN(day)) return day;
  throw new SportkitError("invalid-value", `${quote(date)} is not a date like 2024-08-17.`, { value: date, place });
}

/** The `YYYY-MM-DD` form of a count of days since 1970-01-01. */
export function dayToDate(day: number): string {
  return new Date(day * MS_PER_DAY).toISOString().slice(0, 10);
}

/** The `YYYY-MM-DD` form of any date. Dates in this form sort as text. */
export function toDate(date: DateInput, place?: Place): string {
  const day = toDay(date, place);
  return typeof date === "string" ? date.slice(0, 10) : dayToDate(day);
}

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];

// Plain arithmetic: every fit reads every date, and `Date.parse` is several times slower and accepts 30 February.
function isoDay(text: string): number {
  const year = twoDigits(text, 0) * 100 + twoDigits(text, 2);
  const month = twoDigits(text, 5);
  const dayOfMonth = twoDigits(text, 8);
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 1 : 0;
  const dayOfYear = DAYS_BEFORE_MONTH[month - 1] + (month > 2 ? leap : 0) + dayOfMonth;
  if (!(year > 0 && dayOfMonth > 0 && dayOfYear <= DAYS_BEFORE_MONTH[month] + (month > 1 ? leap : 0)))
    return Number.NaN;
  const years = year - 1;
  return FIRST_DAY + years * 365 + (years >> 2) - Math.floor(years / 100) + Math.floor(years / 400) + dayOfYear - 1;
}

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}
