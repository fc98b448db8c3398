import { signal } from "@preact/signals";
import { dismiss, hush, shownReport, toast, waits } from "../state/notices";
import { Button } from "./controls";
import { Notes } from "./layout";

/** A modal dialog puts the rest of the page out of reach, and so shows reports and waits itself. */
export const dialogIsOpen = signal(false);

/** What went wrong, and what is being waited for. */
export function Reports() {
  const [report, wait] = [shownReport.value, waits.value[0]];
  const act = (): void => {
    dismiss();
    report?.action?.run();
  };
  return (
    <>
      {report && (
        <div class="notice problem" role="alert">
          <div>
            <b>{report.title}</b>
            <Notes notes={report.details} />
          </div>
          {report.action && <Button onClick={act}>{report.action.label}</Button>}
          <Button onClick={dismiss}>Dismiss</Button>
        </div>
      )}
      {wait && (
        <div class="notice wait">
          <div>{wait.text}</div>
          <progress aria-label={wait.text} />
        </div>
      )}
    </>
  );
}

/** Floats over the foot of the window, so that it is seen wherever the page is scrolled to. */
export function Notices() {
  const { text, action } = toast.value ?? {};
  return (
    <aside class="notices" aria-label="Messages" aria-live="polite">
      {!dialogIsOpen.value && <Reports />}
      {text && (
        <div class="notice">
          <div>{text}</div>
          {action && <Button onClick={action.run}>{action.label}</Button>}
          <Button label="Close the message" onClick={hush}>
            ×
          </Button>
        </div>
      )}
    </aside>
  );
}
