//! Charts as SVG.

use std::io;

use plotters::{coord::Shift, prelude::*};

use crate::plot::{Chart, FINE, Figure, Frame, Raster, Rect};

type Failure = DrawingAreaErrorKind<io::Error>;

/// The SVG backend divides every font size by this.
const FONT_SHRINK: f64 = 1.24;

pub fn draw(chart: &Chart, frame: &Frame) -> Result<String, Failure> {
    let (width, height) = (frame.width * FINE as u32, frame.height * FINE as u32);
    let mut svg = String::new();
    let root = SVGBackend::with_string(&mut svg, (width, height)).into_drawing_area();
    Figure { root, frame, font_scale: FONT_SHRINK, paint: &paint }.draw(chart)?;
    // The view box stays in fine units, and the picture shrinks to CSS pixels.
    let size = |width, height| format!(r#"width="{width}" height="{height}""#);
    Ok(svg.replacen(
        &size(width, height),
        &(size(frame.width, frame.height) + r#" stroke-linejoin="round""#),
        1,
    ))
}

fn paint(root: &DrawingArea<SVGBackend, Shift>, (xs, ys): Rect, raster: &Raster) -> Result<(), Failure> {
    let (columns, rows) = (raster.width, raster.pixels.len() / raster.width.max(1));
    let corner = |column, row| {
        (xs.start + (column * xs.len() / columns) as i32, ys.start + (row * ys.len() / rows) as i32)
    };
    for (index, &[red, green, blue, _]) in raster.pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0)
    {
        let (column, row) = (index % columns, index / columns);
        // Each cell reaches under the next, so that no seam shows.
        let (right, bottom) = corner(column + 1, row + 1);
        let far = ((right + FINE).min(xs.end), (bottom + FINE).min(ys.end));
        root.draw(&Rectangle::new([corner(column, row), far], RGBColor(red, green, blue).filled()))?;
    }
    Ok(())
}
