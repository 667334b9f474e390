import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { quote, SportkitError } from "@sportkit/core";

export type DateOrder = "dmy" | "mdy" | "ymd";

export interface TableOptions {
  /** How text with no byte-order mark is encoded, such as `windows-1252`. The default is UTF-8. */
  encoding?: string;
  /** The order in dates like 05/08/20: `dmy`, `mdy` or `ymd`, or a pattern such as `dd/mm/yyyy`. */
  dateFormat?: DateOrder | (string & {});
  /** The decimal mark. By default each column's values decide. */
  decimal?: "." | ",";
}

export interface TableSettings {
  encoding: string;
  dateOrder: DateOrder | undefined;
  decimal: "." | "," | undefined;
}

export function tableSettings({ encoding = "utf-8", dateFormat, decimal }: TableOptions): TableSettings {
  try {
    new TextDecoder(encoding);
  } catch {
    badOption("--encoding", "UTF-8, UTF-16 or a single-byte encoding such as windows-1252", encoding);
  }
  if (decimal !== undefined && decimal !== "." && decimal !== ",") badOption("--decimal", '"." or ","', decimal);
  return { encoding, decimal, dateOrder: dateFormat === undefined ? undefined : dateOrder(dateFormat) };
}

function dateOrder(pattern: string): DateOrder {
  const order = String(pattern)
    .toLowerCase()
    .replace(/[ t]%?h.*|[^a-z]/g, "")
    .replace(/(.)\1+/g, "$1");
  if (order === "dmy" || order === "mdy" || order === "ymd") return order;
  return badOption("--date-format", "dmy, mdy, ymd or a pattern like dd/mm/yyyy", pattern);
}

export function badOption(name: string, wanted: string, value: unknown): never {
  throw new SportkitError("invalid-option", `${name} must be ${wanted}, not ${quote(value)}.`, { value });
}
