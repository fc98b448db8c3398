import { type ComponentChildren, toChildArray } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inPlainWords } from "../format";
import type { Working } from "../pkg/hitdice";
import { nameOf, type Slotted } from "../state/builds";
import { CopyForForum } from "./copy";
import { useDeferred } from "./deferred";
import { focusAnswerIfDue, goTo } from "./focus";
import { tablePost } from "./forum";

type Children = { children: ComponentChildren };

interface ViewProps extends Partial<Children> {
  lead: ComponentChildren;
  /** Goes above the results. On a phone, it and the first result come before the controls. */
  first?: ComponentChildren;
  controls: ComponentChildren;
}

/** A view: one sentence, the controls, and the results. The sentence stays in sight. */
export function View({ lead, first, controls, children }: ViewProps) {
  useLayoutEffect(focusAnswerIfDue);
  return (
    <main class="view">
      <div class="lead" tabIndex={-1}>
        {lead}
        <button type="button" class="skip primary" onClick={() => goTo(".results section.card")}>
          Skip to the results
        </button>
      </div>
      <div class="first">{first}</div>
      <div class="controls">{controls}</div>
      <div class="results">{children}</div>
    </main>
  );
}

interface LeadProps extends Partial<Children> {
  error?: string;
  pending?: number;
  /** What the sentence leaves out: one thing, or a list whose empty entries are skipped. */
  warning?: ComponentChildren;
}

export function Lead({ error, pending, warning, children }: LeadProps) {
  const warnings = toChildArray(warning).filter(Boolean);
  return (
    <div role="status" aria-busy={pending !== undefined}>
      <p class={error ? "sentence refusal" : "sentence"}>{error ? inPlainWords(error) : children}</p>
      {!error && warnings.length > 0 && (
        // On a phone it is cut to two lines until it is tapped.
        <p class="warning" tabIndex={-1}>
          {warnings.flatMap((each, index) => (index > 0 ? [" ", each] : [each]))}
        </p>
      )}
      <Progress done={pending} />
    </div>
  );
}

export function Progress({ done }: { done?: number }) {
  return done === undefined ? null : <progress aria-label="Working it out" value={done} />;
}

export function Card({ title, aside, children }: Children & { title: string; aside?: ComponentChildren }) {
  const card = useRef<HTMLElement>(null);
  const content = (
    <>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </>
  );
  return (
    <section class="card" aria-label={title} tabIndex={-1} ref={card}>
      {useDeferred(card, content)}
    </section>
  );
}

interface FoldProps extends Children {
  title: string;
  open?: boolean;
  onToggle?(open: boolean): void;
}

/** Its content is made only while it is open, as that can take work. */
export function Fold({ title, open: initially = false, onToggle, children }: FoldProps) {
  const [open, setOpen] = useState(initially);
  return (
    <details
      open={open}
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
        onToggle?.(currentTarget.open);
      }}
    >
      <summary>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <ul class="notes">
      {[...new Set(notes)].map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

/** A build's name in its colour. */
export function Named({ build }: { build: Slotted }) {
  return <b class={`named colour-${build.slot}`}>{nameOf(build)}</b>;
}

/** A table that may be wider than the screen, and can then be scrolled by keyboard. */
export function Scroller({ label, children }: Children & { label: string }) {
  const box = useRef<HTMLElement>(null);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it. */}
      <section class="scroller" aria-label={`${label}, as a table`} tabIndex={0} ref={box}>
        {children}
      </section>
      <CopyForForum look="quiet" label={`Copy for a forum: ${label}`} text={() => tablePost(label, box.current)} />
    </>
  );
}

export function Workings({ workings }: { workings: Working[] }) {
  return (
    <>
      {workings.map(({ title, lines }) => (
        <table class="working" key={title}>
          <caption>{title}</caption>
          <tbody>
            {lines.map(({ what, how, result }) => (
              <tr key={what + how}>
                <th scope="row">{what}</th>
                <td>{how}</td>
                <td>{result}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </>
  );
}
