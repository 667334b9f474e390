import { checkProbability } from "../check-probability";
import { type Column, formatCell } from "../format";
import { COLOURS, shade } from "../theme";
import { html, type Markup } from "./html";
import type { TableBlock } from "./report";

/** A table that scrolls sideways where the page is too narrow. Its first column of text names the rows. */
export function tableHtml({ columns, rows, caption }: TableBlock): Markup {
  const nameColumn = columns.find(isText);
  const head = columns.map(
    (column) => html`<th scope="col" class="${classOf(column, nameColumn)}">${column.label}</th>`,
  );
  const body = rows.map((row) => {
    const cells = columns.map((column) => {
      const value = Object.hasOwn(row, column.key) ? row[column.key] : undefined;
      const attributes = html`class="${classOf(column, nameColumn)}"${tint(value, column)}`;
      const text = formatCell(value, column);
      return column === nameColumn
        ? html`<th scope="row" ${attributes}>${text}</th>`
        : html`<td ${attributes}>${text}</td>`;
    });
    return html`<tr>${cells}</tr>\n`;
  });
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${caption ?? "Table"}">
<table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>`;
}

function isText({ format = "text" }: Column): boolean {
  return format === "text";
}

function classOf(column: Column, nameColumn: Column | undefined): string {
  if (column === nameColumn) return "name";
  return isText(column) ? "text" : column.shade ? "shaded" : "number";
}

function tint(value: string | number | undefined, column: Column): Markup | undefined {
  if (!column.shade || typeof value !== "number") return undefined;
  const probability = checkProbability(`Each value of the shaded column ${column.key}`, value);
  const { fill, ink } = shade(column.shade === "good" ? COLOURS.blue : COLOURS.orange, 0.6 * probability ** 0.75);
  return html` style="background:${fill};color:${ink}"`;
}
