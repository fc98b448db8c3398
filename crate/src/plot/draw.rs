//! Draws a chart: heat, axes, series, marks and, for a saved picture, its title and legend.

use std::ops::Range;

use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};
use serde::Deserialize;
use tsify::Tsify;

use super::{Axis, Chart, Heat, Mark, PlotArea, Series, Stroke, Theme, heat::Ramp};

/// Plotters has only whole coordinates, which make curves wobble, so a backend is this many units to the CSS pixel.
pub const FINE: i32 = 4;

const TEXT: i32 = 12 * FINE;
const LINE: i32 = 18 * FINE;
const BAR_AREA: i32 = 78 * FINE;

pub type Rect = (Range<i32>, Range<i32>);
type Point = (i32, i32);
type Drawn<T, B> = Result<T, DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;
type Paint<'a, B> = dyn Fn(&DrawingArea<B, Shift>, Rect, &Raster) -> Drawn<(), B> + 'a;

/// One RGBA pixel a cell, row by row from the top. Each backend has its own quick way to stretch it.
pub struct Raster {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Deserialize, Tsify)]
pub struct Frame {
    pub width: u32,
    pub height: u32,
    pub theme: Theme,
    /// Lines of text above a saved picture, which then has a legend too. On the page both are HTML.
    #[serde(default)]
    pub caption: Vec<String>,
}

pub struct Figure<'a, B: DrawingBackend> {
    pub root: DrawingArea<B, Shift>,
    pub frame: &'a Frame,
    /// Backends disagree about the size of a font.
    pub font_scale: f64,
    pub paint: &'a Paint<'a, B>,
}

impl<B: DrawingBackend> Figure<'_, B> {
    pub fn draw(&self, chart: &Chart) -> Drawn<PlotArea, B> {
        let theme = &self.frame.theme;
        self.root.fill(&theme.background.rgb())?;
        let top = self.caption(chart)? + 10 * FINE;
        let mut plot = ChartBuilder::on(&self.root)
            .margin_top(top)
            .margin_left(4 * FINE)
            .margin_bottom(2 * FINE)
            .margin_right(if chart.heat.is_some() { BAR_AREA } else { 16 * FINE })
            .x_label_area_size(40 * FINE)
            .y_label_area_size(self.y_labels_width(&chart.y)?)
            .build_cartesian_2d(span(&chart.x), span(&chart.y))?;
        let area = plot.plotting_area().get_pixel_range();
        let (width, height) = (area.0.len() as i32, area.1.len() as i32);

        let mut mesh = plot.configure_mesh();
        if chart.heat.is_some() {
            mesh.disable_y_mesh();
        }
        mesh.disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(theme.grid.rgb().stroke_width(FINE as u32))
            .axis_style(theme.grid.rgb().stroke_width(FINE as u32))
            .set_all_tick_mark_size(3 * FINE)
            .label_style(self.font(theme.text.rgb()))
            .x_labels((width / (40 * FINE)).clamp(3, 14) as usize)
            .y_labels((height / (28 * FINE)).clamp(3, 12) as usize)
            .x_label_formatter(&|&value| chart.x.unit.tick(value))
            .y_label_formatter(&|&value| chart.y.unit.tick(value))
            .x_desc(&chart.x.label)
            .y_desc(&chart.y.label)
            .draw()?;

        if let Some(heat) = &chart.heat {
            self.heat(heat, area.clone())?;
        }
        let (xs, ys) = (span(&chart.x), span(&chart.y));
        let at =
            |(x, y): (f64, f64)| plot.backend_coord(&(x.clamp(xs.start, xs.end), y.clamp(ys.start, ys.end)));
        for series in &chart.series {
            self.series(series, chart.heat.is_some(), &at)?;
        }
        self.marks(&chart.marks.iter().map(|mark| (mark, at((mark.x, mark.y)))).collect::<Vec<_>>(), &area)?;
        let css = |units: i32| f64::from(units) / f64::from(FINE);
        Ok(PlotArea {
            left: css(area.0.start),
            top: css(area.1.start),
            width: css(width),
            height: css(height),
        })
    }

    fn font(&self, colour: RGBColor) -> TextStyle<'_> {
        // To make a family from its name would bring Unicode's tables of case into the first load.
        let font = (FontFamily::Name(&self.frame.theme.font), f64::from(TEXT) * self.font_scale).into_font();
        TextStyle { font, color: colour.to_backend_color(), pos: Pos::new(HPos::Left, VPos::Center) }
    }

    fn text_width(&self, text: &str) -> Drawn<i32, B> {
        let (width, _) = self.root.estimate_text_size(text, &self.font(BLACK))?;
        Ok((f64::from(width) / self.font_scale) as i32)
    }

    fn y_labels_width(&self, axis: &Axis) -> Drawn<i32, B> {
        let ticks = plotters::coord::types::RangedCoordf64::from(span(axis)).key_points(12);
        let longest =
            ticks.into_iter().map(|tick| axis.unit.tick(tick)).max_by_key(String::len).unwrap_or_default();
        Ok(self.text_width(&longest)?.max(16 * FINE) + 28 * FINE)
    }

    fn stroke(&self, points: &[Point], colour: impl Color, width: i32) -> Drawn<(), B> {
        self.root.draw(&PathElement::new(points, colour.stroke_width(width as u32)))
    }

    /// Returns the height that it took.
    fn caption(&self, chart: &Chart) -> Drawn<i32, B> {
        let Frame { caption, theme, width, .. } = self.frame;
        if caption.is_empty() {
            return Ok(0);
        }
        let (margin, mut y) = (12 * FINE, LINE);
        for line in caption {
            self.root.draw_text(line, &self.font(theme.text.rgb()), (margin, y))?;
            y += LINE;
        }
        let mut x = margin;
        for series in &chart.series {
            let entry = self.text_width(&series.name)? + 40 * FINE;
            if x > margin && x + entry > *width as i32 * FINE {
                (x, y) = (margin, y + LINE);
            }
            self.line(&[(x, y), (x + 20 * FINE, y)], series)?;
            self.root.draw_text(&series.name, &self.font(theme.text.rgb()), (x + 26 * FINE, y))?;
            x += entry;
        }
        Ok(y + LINE / 2)
    }

    fn heat(&self, heat: &Heat, (xs, ys): Rect) -> Drawn<(), B> {
        let ramp = Ramp::of(heat);
        let text = self.font(self.frame.theme.text.rgb());
        let bar = xs.end + 10 * FINE..xs.end + 20 * FINE;
        for tick in ramp.ticks() {
            let y = ys.end - (ramp.position(tick) * ys.len() as f64) as i32;
            self.root.draw_text(&heat.unit.tick(tick), &text, (bar.end + 4 * FINE, y))?;
        }
        let sideways = text.transform(FontTransform::Rotate270).pos(Pos::new(HPos::Center, VPos::Center));
        self.root.draw_text(
            &heat.label,
            &sideways,
            (xs.end + BAR_AREA - 8 * FINE, ys.start.midpoint(ys.end)),
        )?;
        (self.paint)(&self.root, (bar, ys.clone()), &ramp.bar())?;
        (self.paint)(&self.root, (xs, ys), &ramp.cells(heat))
    }

    fn series(&self, series: &Series, on_heat: bool, at: &dyn Fn((f64, f64)) -> Point) -> Drawn<(), B> {
        let Series { points, band, .. } = series;
        let shade = |outline: Vec<Point>| {
            self.root.draw(&Polygon::new(outline, self.frame.theme.colour(series.colour).mix(0.16)))
        };
        let outline: Vec<Point> = match (series.stroke, points.first().zip(points.last())) {
            (_, None) => return Ok(()),
            (Stroke::Line | Stroke::Dashed, _) => points.iter().copied().map(at).collect(),
            (Stroke::Steps, Some((_, &last))) => points
                .windows(2)
                .flat_map(|pair| [pair[0], (pair[1].0, pair[0].1)])
                .chain([last])
                .map(at)
                .collect(),
            (Stroke::Bars, Some((first, last))) => {
                let half = points.get(1).map_or(0.5, |second| (second.0 - first.0) / 2.0);
                let tops = points.iter().flat_map(|&(x, y)| [(x - half, y), (x + half, y)]);
                let bars: Vec<Point> = [(first.0 - half, 0.0)]
                    .into_iter()
                    .chain(tops)
                    .chain([(last.0 + half, 0.0)])
                    .map(at)
                    .collect();
                shade(bars.clone())?;
                bars
            }
        };
        if !band.is_empty() {
            let edges = || points.iter().zip(band);
            let upper = edges().rev().map(|(point, range)| (point.0, range.1));
            shade(edges().map(|(point, range)| (point.0, range.0)).chain(upper).map(at).collect())?;
        }
        if on_heat {
            // A casing keeps the line visible on every colour of the map.
            self.stroke(&outline, self.frame.theme.background.rgb(), 9 * FINE / 2)?;
        }
        self.line(&outline, series)
    }

    fn line(&self, points: &[Point], series: &Series) -> Drawn<(), B> {
        let colour = self.frame.theme.colour(series.colour);
        if series.stroke != Stroke::Dashed {
            return self.stroke(points, colour, 2 * FINE);
        }
        let style = colour.stroke_width(2 * FINE as u32);
        self.root.draw(&plotters::element::DashedPathElement::new(
            points.iter().copied(),
            6 * FINE,
            5 * FINE,
            style,
        ))
    }

    /// The name is cut short until the label fits `room`; the figure never is.
    fn label(&self, Mark { name, figure, .. }: &Mark, room: i32) -> Drawn<String, B> {
        let figure = if figure.is_empty() { String::new() } else { format!(": {figure}") };
        let (mut kept, mut label) = (name.clone(), format!("{name}{figure}"));
        while self.text_width(&label)? > room && kept.pop().is_some() {
            label = format!("{}…{figure}", kept.trim_end());
        }
        Ok(label)
    }

    fn marks(&self, marks: &[(&Mark, Point)], (xs, ys): &Rect) -> Drawn<(), B> {
        let theme = &self.frame.theme;
        let (gap, reach) = (12 * FINE, 9 * FINE);
        let mut taken: Vec<Rect> =
            marks.iter().map(|&(_, (x, y))| (x - reach..x + reach, y - reach..y + reach)).collect();
        for &(mark, (x, y)) in marks {
            let radius = if mark.name.is_empty() { 4 * FINE } else { 7 * FINE };
            self.root.draw(&Circle::new((x, y), radius + 2 * FINE, theme.background.rgb().filled()))?;
            self.root.draw(&Circle::new((x, y), radius, theme.colour(mark.colour).filled()))?;
        }
        for &(mark, (x, y)) in marks.iter().filter(|(mark, _)| !mark.name.is_empty()) {
            let label = self.label(mark, xs.len() as i32 * 2 / 3)?;
            let width = self.text_width(&label)? + 10 * FINE;
            let place = |(left, row): (i32, i32)| (left..left + width, y + row * LINE..y + (row + 1) * LINE);
            let places = [-1, 0, -2, 1, -3]
                .into_iter()
                .flat_map(|row| [(x + gap, row), (x - gap - width, row)])
                .map(place);
            let meets = |a: &Range<i32>, b: &Range<i32>| a.start < b.end && b.start < a.end;
            let inside = |(across, down): &Rect| {
                xs.start <= across.start
                    && across.end <= xs.end
                    && ys.start <= down.start
                    && down.end <= ys.end
            };
            let free =
                |rect: &Rect| !taken.iter().any(|other| meets(&rect.0, &other.0) && meets(&rect.1, &other.1));
            let centred = (x - width / 2).min(xs.end - width).max(xs.start);
            let stacked = [-2, 1, -3, 2, -4, 3].map(|row| place((centred, row)));
            let (across, down) =
                places.chain(stacked).filter(inside).find(free).unwrap_or(place((centred, -1)));
            self.root.draw(&Rectangle::new(
                [(across.start, down.start), (across.end, down.end)],
                theme.background.rgb().mix(0.92).filled(),
            ))?;
            self.root.draw_text(
                &label,
                &self.font(theme.colour(mark.colour)),
                (across.start + 5 * FINE, down.start + LINE / 2 + FINE / 2),
            )?;
            taken.push((across, down));
        }
        Ok(())
    }
}

/// Plotters never finishes looking for the ticks of an empty or endless range.
fn span(axis: &Axis) -> Range<f64> {
    if (1e-9..1e300).contains(&(axis.max - axis.min)) { axis.min..axis.max } else { 0.0..1.0 }
}
