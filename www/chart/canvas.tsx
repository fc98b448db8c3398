import { dequal } from "dequal/lite";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { engine } from "../engine/editions";
import type { Chart, Mark, PlotArea } from "../pkg/hitdice";
import { ARROWS, type Readout, readoutAt, readoutOf } from "./cursor";
import { Handle } from "./handle";
import type { Point } from "./shapes";
import { pixelRatio, theme } from "./theme";

export interface CanvasProps {
  title: string;
  chart: Chart;
  /** Lets the marks be dragged, and moved by the arrow keys, from cell to cell. */
  onMove?(mark: Mark, to: Point): void;
}

/** Draws whenever the picture would differ, and says where the axes lie. */
function useDrawing(chart: Chart) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<unknown>(undefined);
  const [size, setSize] = useState<Point>();
  const [area, setArea] = useState<PlotArea>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && setSize([entry.contentRect.width, entry.contentRect.height]),
    );
    if (canvas.current?.parentElement) observer.observe(canvas.current.parentElement);
    return () => observer.disconnect();
  }, []);

  const [width = 0, height = 0] = size?.map(Math.floor) ?? [];
  const picture = { chart, frame: { width, height, theme: theme.value }, ratio: pixelRatio.value };
  useLayoutEffect(() => {
    if (!canvas.current || width < 160 || dequal(picture, drawn.current)) return;
    drawn.current = picture;
    const now = engine().draw(canvas.current, chart, picture.frame, picture.ratio);
    if (!dequal(now, area)) setArea(now);
  });
  return { canvas, width, height, area: area ?? { left: 0, top: 0, width: 1, height: 1 } };
}

export function ChartCanvas({ title, chart, onMove }: CanvasProps) {
  const { canvas, width, height, area } = useDrawing(chart);
  const [cursor, setCursor] = useState<Point>();
  const [pointedMark, setPointedMark] = useState<Mark["colour"]>();
  const { x, y, heat, marks = [] } = chart;
  const share = (value: number, { min, max }: Chart["x"]): number =>
    Math.max(0, Math.min(1, (value - min) / (max - min)));
  const left = (value: number): number => area.left + area.width * share(value, x);
  const top = (value: number): number => area.top + area.height * (1 - share(value, y));
  const valuesAt = ([across, down]: Point): Point => [
    x.min + ((across - area.left) / area.width) * (x.max - x.min),
    y.max - ((down - area.top) / area.height) * (y.max - y.min),
  ];
  const pointed = ({ offsetX, offsetY }: PointerEvent): Point => valuesAt([offsetX, offsetY]);
  const middle: Point = [(x.min + x.max) / 2, (y.min + y.max) / 2];
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = ARROWS[event.key];
    if (event.key === "Escape") setCursor(undefined);
    if (!by) return;
    event.preventDefault();
    const [cellX, cellY] = readoutAt(chart, cursor ?? middle, by)?.at ?? middle;
    setCursor([cellX, cellY ?? 0]);
  };
  const shownMark = marks.find(({ colour }) => colour === pointedMark);
  const readout = shownMark ? readoutOf(chart, shownMark) : cursor && readoutAt(chart, cursor);
  return (
    <div class="plot">
      <canvas
        ref={canvas}
        style={{ width: `${width}px`, height: `${height}px` }}
        tabIndex={0}
        role="img"
        aria-label={`${title}. The arrow keys read its values.`}
        onPointerEnter={() => setPointedMark(undefined)}
        onPointerMove={(event) => setCursor(pointed(event))}
        onPointerDown={(event) => setCursor(pointed(event))}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setCursor(undefined)}
        onFocus={() => setCursor(cursor ?? middle)}
        onBlur={() => setCursor(undefined)}
        onKeyDown={onKeyDown}
      />
      {onMove &&
        heat &&
        marks.map((mark) => (
          <Handle
            key={mark.colour}
            {...{ mark, heat, valuesAt, onMove }}
            at={[left(mark.x), top(mark.y)]}
            onPointed={(pointed) => setPointedMark(pointed ? mark.colour : undefined)}
          />
        ))}
      <div aria-live="polite">{readout && <Tooltip readout={readout} area={area} left={left} top={top} />}</div>
    </div>
  );
}

interface TooltipProps {
  readout: Readout;
  area: PlotArea;
  left(x: number): number;
  top(y: number): number;
}

function Tooltip({ readout: { at, heading, lines }, area, left, top }: TooltipProps) {
  const [x, y] = [left(at[0]), at[1] === undefined ? undefined : top(at[1])];
  const side = x > area.left + area.width / 2 ? { right: `calc(100% - ${x - 12}px)` } : { left: `${x + 12}px` };
  return (
    <>
      {y === undefined ? (
        <i class="rule" style={{ left: `${x}px`, top: `${area.top}px`, height: `${area.height}px` }} />
      ) : (
        <i class="spot" style={{ left: `${x}px`, top: `${y}px` }} />
      )}
      <div class="tooltip" style={{ ...side, top: `${Math.max(area.top, (y ?? 0) - 56)}px` }}>
        <b>{heading}</b>
        {lines.map((line, index) => (
          <span key={index}>{line}</span>
        ))}
      </div>
    </>
  );
}
