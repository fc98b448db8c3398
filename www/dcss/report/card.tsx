import { inPlainWords } from "../../format";
import { Card, Progress } from "../../ui/layout";
import type { Line, Section } from "./section";

function Entry({ line: { title, aside, figure, filled, grave, detail, open } }: { line: Line }) {
  return (
    <li>
      <button type="button" onClick={open}>
        <span class="title">
          <b>{title}</b> {aside && <small>{aside}</small>}
        </span>{" "}
        <span class={grave ? "gauge grave" : "gauge"} style={{ "--filled": filled ?? 0 }}>
          {figure}
        </span>{" "}
        <small class="detail">{detail}</small>
      </button>
    </li>
  );
}

/** Its lines go down the card, unless they are to go `across` it. */
export function ReportCard({ section, across }: { section: Section; across?: boolean }) {
  const { title, legend, lines, note, error, pending } = section;
  return (
    <Card title={title} aside={<small>{legend}</small>}>
      {error && <p class="refusal">{inPlainWords(error)}</p>}
      {lines.length > 0 && (
        <ul class={across ? "lines across" : "lines"}>
          {lines.map((line, index) => (
            <Entry key={index} line={line} />
          ))}
        </ul>
      )}
      {note && <p class="hint">{note}</p>}
      <Progress done={pending} />
    </Card>
  );
}
