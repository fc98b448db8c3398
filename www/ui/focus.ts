// Keeps the keyboard's place, since many buttons replace the very part of the page that holds them.

/** Long enough for the page to have been rendered again. */
const SETTLE_MS = 50;

/** Scrolls to the element and moves the focus there, once it has been rendered. */
export function goTo(selector: string): void {
  setTimeout(() => {
    const element = document.querySelector<HTMLElement>(selector);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView();
  });
}

let answerIsDue = false;

/** For a change that gives a whole new answer, whose view may still be loading. */
export function goToAnswer(): void {
  scrollTo(0, 0);
  answerIsDue = true;
}

/** For a view to call whenever it has been rendered. */
export function focusAnswerIfDue(): void {
  if (answerIsDue) document.querySelector<HTMLElement>(".lead")?.focus();
  answerIsDue = false;
}

/** If a button is gone or disabled after its click, its card takes the focus, or else the answer does. */
export function catchLostFocus(): void {
  const onClick = ({ target }: Event): void => {
    const card = (target as Element).closest<HTMLElement>("section.card");
    if (!(target as Element).closest("button")) return;
    setTimeout(() => {
      if (!document.activeElement?.matches("body, :disabled")) return;
      (card?.isConnected ? card : document.querySelector<HTMLElement>(".lead"))?.focus({ preventScroll: true });
    }, SETTLE_MS);
  };
  addEventListener("click", onClick, true);
}
